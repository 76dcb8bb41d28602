import { createSentence } from '@ebro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documents } from '../test/run.ts';
import { formatTagged, parseTagged } from './index.ts';

const sentences = (text, format) => parseTagged({ name: 'a', text }, format)[0].sentences;
const fields = ({ words }) => words.map(({ form, xpos, lemma }) => [form, xpos, lemma]);

test('slashes inside words are read and written with no escapes', () => {
  const text = '1/2/Z/1/2 km/h/Scms/kilómetro //Q/// y/o/Cc/y/o ./Q./.\n';
  const [sentence] = sentences(text, 'brill');
  expect(fields(sentence).slice(0, 3)).toEqual([
    ['1/2', 'Z', '1/2'],
    ['km/h', 'Scms', 'kilómetro'],
    ['/', 'Q/', '/'],
  ]);
  expect(formatTagged(sentence, 'brill')).toBe(text);
  expect(fields(sentences('a/P 1/2/Z luz/S', 'brill')[0])[1]).toEqual(['1/2', 'Z', undefined]);
  expect(fields(sentences('a_pesar_de_PREP_a_pesar_de', 'crater')[0])).toEqual([
    ['a_pesar_de', 'PREP', 'a_pesar_de'],
  ]);
});

test('universal tags go to upos', () => {
  expect(sentences('Sí/INTJ', 'brill')[0].words[0]).toMatchObject({
    upos: 'INTJ',
    xpos: undefined,
  });
});

test('a word a line ends sentences at blank lines, or at stops if it has none', () => {
  const lengths = (text) => sentences(text, 'vertical').map(({ words }) => words.length);
  expect(lengths('a/P/a\n./Q./.\nb/S/b\n?/Q?/?\nc/S/c\n')).toEqual([2, 2, 1]);
  expect(lengths('a\tP\n.\tQ.\nb\tS\n\nc\tS\n')).toEqual([3, 1]);
});

test('a word with no tag names its line', async () => {
  expect(() => sentences('a/P\nb/S c\n', 'brill')).toThrow(/^a:2: "c" does not read/);
  await expect(documents('a.vertical', 'a/P\n\nb\nc/S\n')).rejects.toThrow(/:3: "b"/);
});

test.each([
  ['he/V1spi0CT1/haber comido/V0s0pmCT2/comer', ['he comido V1sPi0 comer']],
  ['verlos/V000f0EP1/ver', ['ver V000f0 ver', 'los Re3pam él']],
  ['darnoslo/V000f0EP2/dar', ['dar V000f0 dar', 'nos Re1pyy yo', 'lo Re3sam él']],
  ['haberlo/V000f0EP1CT1/haber visto/V0s0pmCT2/ver', ['haber visto V000F0 ver', 'lo Re3sam él']],
  ['fue/V3sei0PCT1/ser visto/V0s0pmPCT2/ver', ['fue V3sei0 ser', 'visto V0s0pm ver']],
  [
    'ha/V3spi0PCT1/haber sido/V0s0pmPCT2/ser visto/V0s0pmPCT3/ver',
    ['ha sido V3sPi0 ser', 'visto V0s0pm ver'],
  ],
  ['a_pesar_de/P/a_pesar_de', ['a pesar de P a pesar de']],
])("GALENA's syntax for %s", (text, expected) => {
  const written = formatTagged(sentences(text, 'brill')[0], 'galena');
  expect(written).toMatch(/^=> \*\["[^"]+", \(\w+\), "[^"]+"\]\n/);
  expect(fields(sentences(written, 'galena')[0]).map((word) => word.join(' '))).toEqual(expected);
});

test('an enclitic that is a word already is not split again', () => {
  const [sentence] = sentences(
    'haber/V000f0EP1CT1/haber lo/Re3sam/él visto/V0s0pmCT2/ver',
    'brill',
  );
  sentence.words[1].token = 0;
  expect(formatTagged(sentence, 'galena')).toBe(
    '=> *["haber visto", (V000F0), "ver"]\n=> *["lo", (Re3sam), "él"]\n\n',
  );
});

test.each(['brill', 'crater', 'vertical', 'galena'])('%s round-trips any words', (format) => {
  const letters = format === 'galena' ? 'aZ/\\",()]' : 'aZ/_\\"';
  const text = fc.string({ unit: fc.constantFrom(...letters), minLength: 1 });
  const words = fc.array(fc.tuple(text, text, fc.option(text, { nil: undefined })), {
    minLength: 1,
  });
  fc.assert(
    fc.property(words, (rows) => {
      const sentence = createSentence(rows.map(([form]) => form));
      sentence.words.forEach((word, index) => ([, word.xpos, word.lemma] = rows[index]));
      expect(sentences(formatTagged(sentence, format), format).map(fields)).toEqual([rows]);
    }),
  );
});
