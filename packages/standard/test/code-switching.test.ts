import esEn from '@ebro/lang-es-en';
import { expect, test } from 'vitest';
import { load } from '../src/index.ts';

const ebro = await load(esEn);

function wordsOf(text: string) {
  return ebro.analyze(text).sentences.flatMap(({ words }) => words);
}

test('each word of raw Spanglish gets its tag, lemma and language', () => {
  const words = wordsOf('Ayer compramos dos libros, but the children wanted toys.');
  expect(words.map(({ form, upos, lemma, lang }) => `${form} ${upos} ${lemma} ${lang}`)).toEqual([
    'Ayer ADV ayer es',
    'compramos VERB comprar es',
    'dos NUM dos es',
    'libros NOUN libro es',
    ', PUNCT , other',
    'but CCONJ but en',
    'the DET the en',
    'children NOUN child en',
    'wanted VERB want en',
    'toys NOUN toy en',
    '. PUNCT . other',
  ]);
});

test('the contractions of both languages are split', () => {
  const words = wordsOf("I don't know si viene del trabajo");
  expect(words.map(({ form, lang }) => `${form}/${lang}`).join(' ')).toBe(
    "I/en do/en n't/en know/en si/es viene/es de/es el/es trabajo/es",
  );
});

test.each([
  ['they never come home early', 'come', 'en', 'come'],
  ['mi hermano come mucho pan', 'come', 'es', 'comer'],
  ['my son is very tall', 'son', 'en', 'son'],
  ['ellos son muy altos', 'son', 'es', 'ser'],
])('in "%s", the context settles the language of "%s"', (text, form, lang, lemma) => {
  expect(wordsOf(text).find((word) => word.form === form)).toMatchObject({ lang, lemma });
});

test('the handles, links and emoji of a tweet have no language', () => {
  const words = wordsOf('@maria vamos al mall tomorrow 😀 https://example.com/a');
  const others = words.filter(({ lang }) => lang === 'other').map(({ form }) => form);
  expect(others).toEqual(['@maria', '😀', 'https://example.com/a']);
});

test.each([
  ['estuvo good', 'positive'],
  ['no estuvo nada good', 'negative'],
  ['the food was mala', 'negative'],
  ['the food was not mala', 'positive'],
])('"%s" is %s', (text, label) => {
  expect(ebro.analyze(text).sentiment?.label).toBe(label);
});
