import { createPipeline, createSentence, stripAccents } from '@ebro/core';
import { host as realHost } from '@ebro/core/host';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { polarity } from './polarity.ts';

const FILES = {
  'es/polarity.tsv': [
    '@affix\t*ísimo *ísimas\t*o\t1.25',
    '@affix\t*ito\t*o\t0.8\tADJ',
    'bueno\t3',
    'incómodo\t-2',
    'pésimo\t-5',
    'caro\t-2\tADJ',
    'mas\t-1',
    'más\t1',
    'si\t2',
    'volver\t1',
    'volveremos\t3',
    'buenos\t0',
    'pena\t-2',
    'valer la pena\t3',
    'valer la pena de verdad\t4',
    'lo mejor del mundo\t5',
    'jaja\t1',
    "d'or\t3",
    'bien-hecho\t2',
    'terrible\t-4',
  ].join('\n'),
  'en/polarity.tsv': 'terrible\t-2\ngood\t3',
  'mix/polarity.tsv': 'good\t1',
  'mine.csv': 'Palabra;Valor\r\nBueno;-1,5\r\nconstructor;2\r\n',
};
const host = {
  ...realHost,
  nameOf: String,
  read: async (location) => {
    const text = FILES[String(location).replace('pack:/', '')];
    return text === undefined ? realHost.read(location) : new TextEncoder().encode(text);
  },
};
const packOf = (id, parents = []) => ({
  id,
  extends: parents,
  files: ['polarity.tsv'],
  locate: (file) => new URL(`pack:/${id}/${file}`),
});
const es = packOf('es');

/** Words are written form/lemma/UPOS/language. */
async function reader(pack = es, options = {}) {
  const given = ['words'];
  const pipeline = await createPipeline([{ plugin: polarity, options }], { pack, host, given });
  return (text, edit = () => {}) => {
    const fields = text.split(' ').map((word) => word.split('/').map((one) => one || undefined));
    const sentence = createSentence(fields.map(([form]) => form));
    fields.forEach(([, lemma, upos, lang], at) => {
      Object.assign(sentence.words[at], { lemma, upos, lang });
    });
    edit(sentence);
    pipeline.annotate([sentence]);
    return sentence.words.flatMap((word) => word.polarity?.value ?? []);
  };
}
const read = await reader();

describe('look-up', () => {
  test.each([
    ['buena/bueno', [3]],
    ['volveremos/volver', [3]],
    ['buenos/bueno', [0]],
    ['cara/caro/NOUN caro/caro/ADJ', [-2]],
    ['mas más sí', [-1, 1]],
    ['PESIMO', [-5]],
    ['pésimo'.normalize('NFD'), [-5]],
    ['bueeenooo buenoo terriiible #bueno', [3, 3, -4, 3]],
    ['jajajjajaj AJAJAJA', [1, 1]],
    ['D’or', [3]],
    ['incomodísimas BUENISIMO pesimísimo', [-2.5, 3.75, -5]],
    ['carito//ADJ carito//NOUN', [-1.6]],
    ['vale/valer la pena', [3]],
    ['vale/valer la pena de verdad', [4]],
    ['vale/valer la pena de pena', [3, -2]],
    ['bien - hecho', [2]],
    [':D :d :)))', [3, 2]],
    ['constructor __proto__ toString', []],
  ])('%s', (text, values) => expect(read(text)).toEqual(values));

  test('emoji ignore variation selectors, skin tones and repeats', () => {
    expect(read('👍')).toHaveLength(1);
    expect(read('👍🏽 ❤️ 😍😍😍')).toEqual(read('👍 ❤ 😍'));
  });

  test('a phrase may be listed with its contraction whole', () => {
    const contract = ({ words, tokens }) => {
      words[3].token = 2;
      tokens[2].form = 'del';
    };
    expect(read('lo mejor de el mundo', contract)).toEqual([5]);
  });

  test('capitals and lost accents change nothing', () => {
    const words = fc.constantFrom('incómodo', 'pésimo', 'valer', 'la', 'pena', 'buenísimo', 'x');
    fc.assert(
      fc.property(fc.array(words, { minLength: 1 }), (list) => {
        const text = list.join(' ');
        expect(read(stripAccents(text).toUpperCase())).toEqual(read(text));
      }),
    );
  });
});

describe('layers', () => {
  test("a user's file adds and overrides", async () => {
    const mine = await reader(es, { files: 'mine.csv' });
    expect(mine('bueno constructor pena')).toEqual([-1.5, 2, -2]);
  });

  test('only: neither the pack nor emoji', async () => {
    const mine = await reader(es, { entries: [{ term: 'Guay', score: 2 }], only: true });
    expect(mine('bueno 😍 guay')).toEqual([2]);
    await expect(reader(es, { only: true })).rejects.toThrow('no lexicon');
  });

  test("parents are averaged, but a word's language comes first and the pack before both", async () => {
    const mixed = await reader(packOf('mix', [packOf('en'), es]));
    expect(mixed('terrible terrible///es terrible///en bueno///en')).toEqual([-3, -4, -2, 3]);
    expect(mixed('good good///en')).toEqual([1, 1]);
  });
});
