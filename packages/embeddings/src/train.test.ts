import { describe, expect, it } from 'vitest';
import { createRandom, decodeModel, encodeModel, pick } from '@ebro/core';
import { nearestWords, openEmbeddings, splitWords, trainEmbeddings } from './index.ts';

const TOPICS = [
  ['gatuno', 'perruno', 'caballo', 'oveja', 'cabra'],
  ['martillo', 'tornillo', 'sierra', 'lima', 'taladro'],
  ['lunes', 'martes', 'jueves', 'viernes', 'domingo'],
];
const random = createRandom(1);
const text = Array.from({ length: 6000 }, (_, index) =>
  Array.from({ length: 7 }, () => pick(TOPICS[index % TOPICS.length], random)),
);
const options = { dimensions: 12, epochs: 2, sample: 1, threads: 1 };

describe('trainEmbeddings', () => {
  it.each([
    { threads: 1, maxN: 0 },
    { threads: 1, maxN: 6 },
    { threads: 2, maxN: 6 },
  ])('puts words of a topic together with %o', async (more) => {
    const vectors = openEmbeddings(
      await trainEmbeddings(text, { options: { ...options, ...more } }),
    );
    const queries = TOPICS.flatMap(([word]) => vectors.vectorOf(word) ?? []);
    const found = await nearestWords(vectors, queries, { count: 5 });
    expect(found.map((list) => list.map(({ word }) => word).sort())).toEqual(
      TOPICS.map((topic) => topic.toSorted()),
    );
  });

  it('gives an unseen word a vector from its n-grams, also once saved', async () => {
    const model = await trainEmbeddings(text, { options });
    const vectors = openEmbeddings(decodeModel(encodeModel(model)));
    const queries = ['caballos', 'taladrar'].flatMap((word) => vectors.vectorOf(word) ?? []);
    const [[animal], [tool]] = await nearestWords(vectors, queries);
    expect(TOPICS[0]).toContain(animal.word);
    expect(TOPICS[1]).toContain(tool.word);
    expect(vectors.vectorOf('xyz')).toBeUndefined();
  });

  it('repeats itself for a seed on one thread', async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => trainEmbeddings(text.slice(0, 300), { options, seed })),
    );
    expect(again).toEqual(first);
    expect(other.tensors.data).not.toEqual(first.tensors.data);
  });

  it('takes a sentence of any length, and keeps the n-grams within their limit', async () => {
    const model = await trainEmbeddings([text.flat()], { options: { ...options, maxNgrams: 9 } });
    expect(model.tensors.ngrams).toHaveLength(9);
    expect(openEmbeddings(model).words).toHaveLength(15);
  });

  it('refuses too little text and bad options', async () => {
    await expect(trainEmbeddings([['hola']])).rejects.toThrow('lower the option minCount');
    await expect(trainEmbeddings(text, { options: { maxN: 2 } })).rejects.toThrow(
      'embeddings.maxN',
    );
  });
});

it('splitWords parts signs from words and keeps numbers whole', () => {
  expect(splitWords('¿Col·legi 3,5 euros, @ana?'.normalize('NFD')).join(' ')).toBe(
    '¿ Col·legi 3,5 euros , @ana ?',
  );
});
