import { decodeModel, encodeModel, train } from '@ebro/core';
import { expect, test } from 'vitest';
import { corpusOf, SPANISH, tagWith } from '../../../test/tagged.ts';
import { hmm } from './index.ts';

const learn = async (options = {}, lines = SPANISH) =>
  decodeModel(
    encodeModel(
      await train(hmm, { train: corpusOf(lines), options: { column: 'xpos', ...options } }),
    ),
  );
const tags = async (model, text, more = {}) =>
  (await tagWith({ plugin: hmm, model }, text, more)).map((word) => word.xpos).join(' ');

test.each([{}, { preset: 'cuban' }])('context settles an ambiguous word: %o', async (options) => {
  expect(await tags(await learn(options), 'la vaca la mira')).toBe('D N P V');
});

test('unknown words are guessed by ending and capital, and careless ones are found', async () => {
  const model = await learn();
  expect(await tags(model, 'Pedro mira felizmente')).toBe('M V R');
  expect(await tags(model, 'LA VACA MIRA la cancion')).toBe('D N V D N');
});

test('candidates narrow the guess', async () => {
  const model = await learn();
  expect(await tags(model, 'Ana miente')).toBe('M R');
  expect(await tags(model, 'Ana miente', { listed: { miente: [{ xpos: 'V' }] } })).toBe('M V');
});

test('the n best come with their probabilities', async () => {
  const [, { xpos, alternatives }] = await tagWith(
    { plugin: hmm, model: await learn(), options: { best: 2 } },
    'Ana la mira',
  );
  expect(alternatives.map((one) => one.xpos)).toEqual([xpos, 'D']);
  expect(alternatives[0].probability).toBeGreaterThan(0.5);
  expect(alternatives[0].probability + alternatives[1].probability).toBeLessThan(1.000001);
});

test("GALENA's configurations merge the tags that agree on their attributes", async () => {
  const lines = ['gato/Scms gatos/Scmp gata/Scfs'];
  const stateCount = async (preset) =>
    new Set((await learn({ preset }, lines)).config.stateOfTag).size;
  expect([await stateCount('galena-1'), await stateCount('galena-2')]).toEqual([2, 3]);
  expect(await tags(await learn({ preset: 'galena-1' }, lines), 'gatos gato')).toBe('Scmp Scms');
  await expect(learn({ preset: 'galena-1' }, ['gato/noun'])).rejects.toThrow(/"noun" is not a tag/);
});

test('a corpus without the column is refused', async () => {
  await expect(learn({ column: 'upos' })).rejects.toThrow(/no upos tags/);
});
