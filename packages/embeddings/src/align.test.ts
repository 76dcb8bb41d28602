import { describe, expect, it } from 'vitest';
import { createRandom, shuffled, type WordVectors } from '@ebro/core';
import { alignVectors, nearestWords, scoreAlignment, vectorAt } from './index.ts';

const WORDS = 400;
const DIMENSIONS = 20;
const random = createRandom(1);
const noise = () => random() - random();
const clusters = Array.from({ length: 12 }, () => Array.from({ length: DIMENSIONS }, noise));
const meanings = Array.from({ length: WORDS }, () =>
  clusters[Math.floor(random() ** 2 * clusters.length)].map((value) => value + noise() * 0.7),
);

/** The same meanings, a little disturbed, in a random basis and a random order. */
function language(name: (meaning: number) => string): WordVectors {
  const order = shuffled(meanings.keys(), random);
  const rows = order.map((meaning) => meanings[meaning].map((value) => value + noise() * 0.05));
  for (let turn = 0; turn < 200; turn++) {
    const [i, j] = shuffled(rows[0].keys(), random);
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    for (const row of rows)
      [row[i], row[j]] = [cos * row[i] - sin * row[j], sin * row[i] + cos * row[j]];
  }
  return { words: order.map(name), dimensions: DIMENSIONS, data: Float32Array.from(rows.flat()) };
}

const targetName = (meaning: number) => (meaning < 30 ? `s${meaning}` : `t${meaning}`);
const source = language((meaning) => `s${meaning}`);
const target = language(targetName);
const pairs = meanings.map((_, meaning) => [`s${meaning}`, targetName(meaning)] as const);

describe('alignVectors', () => {
  it.each([
    ['a dictionary', { dictionary: pairs.slice(0, 100) }],
    ['a small dictionary, refined', { dictionary: pairs.slice(0, 15), refinements: 5 }],
    ['words spelled alike', { start: 'spelling' }],
    ['the shape of the spaces alone', { start: 'similarity' }],
  ] as const)('finds held-out translations from %s', async (_, options) => {
    const score = await scoreAlignment(
      await alignVectors(source, target, options),
      pairs.slice(100),
    );
    expect(score.words).toBe(300);
    expect(score.precision).toBeGreaterThan(95);
  });

  it('finds few without aligning', async () => {
    expect((await scoreAlignment({ source, target }, pairs)).precision).toBeLessThan(5);
  });

  it('keeps lengths even with a single pair', async () => {
    const aligned = await alignVectors(source, target, { dictionary: [['S50', 'T50']] });
    for (const row of source.words.keys()) {
      expect(Math.hypot(...vectorAt(aligned.source, row))).toBeCloseTo(1, 2);
    }
  });

  it('refuses a dictionary with no known pair, and spaces of different sizes', async () => {
    const dictionary = [['t50', 's50']] as const;
    await expect(alignVectors(source, target, { dictionary })).rejects.toThrow('words first');
    await expect(alignVectors(source, { ...target, dimensions: 10 })).rejects.toThrow('other 10');
  });
});

it('nearestWords ranks by cosine, whatever the lengths', async () => {
  const vectors = {
    words: ['a', 'b', 'c'],
    dimensions: 2,
    data: Float32Array.of(0, 9, 1, 0, 3, 4),
  };
  expect(await nearestWords(vectors, [Float32Array.of(2, 0)], { count: 2 })).toEqual([
    [
      { word: 'b', cosine: 1 },
      { word: 'c', cosine: expect.closeTo(0.6) },
    ],
  ]);
});
