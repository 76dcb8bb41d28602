import { createRandom } from '@ebro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { greedy, posteriors, viterbi } from './lattice.ts';

const choice = fc.record({
  state: fc.integer({ min: 1, max: 4 }),
  odds: fc.integer({ min: 1, max: 99 }),
});
const lattices = fc.array(
  fc
    .array(choice, { minLength: 1, maxLength: 3 })
    .map((all) => all.map((one, tag) => ({ ...one, tag }))),
  { maxLength: 5 },
);

const packed = (lattice) =>
  lattice.map((word) => word.flatMap(({ tag, state, odds }) => [tag, state, odds]));

function enumerate(lattice, seed) {
  const table = Array.from({ length: 125 }, createRandom(seed));
  const transition = (a, b, c) => table[25 * a + 5 * b + c];
  const scoreOf = (tags) => {
    const states = [0, 0, ...tags.map((tag, i) => lattice[i][tag].state), 0];
    const moves = states.slice(2).map((c, i) => transition(states[i], states[i + 1], c));
    return [...moves, ...tags.map((tag, i) => lattice[i][tag].odds)].reduce((a, b) => a * b);
  };
  const paths = lattice.reduce(
    (all, word) => all.flatMap((p) => word.map(({ tag }) => [...p, tag])),
    [[]],
  );
  return { transition, scoreOf, paths };
}

test('Viterbi equals exhaustive search', () => {
  fc.assert(
    fc.property(lattices, fc.nat(), (lattice, seed) => {
      const { transition, scoreOf, paths } = enumerate(lattice, seed);
      expect(
        scoreOf(viterbi(packed(lattice), transition)) / Math.max(...paths.map(scoreOf)),
      ).toBeCloseTo(1, 9);
    }),
    { numRuns: 300 },
  );
});

test("each tag's probability is the share of the paths through it", () => {
  fc.assert(
    fc.property(lattices, fc.nat(), (lattice, seed) => {
      const { transition, scoreOf, paths } = enumerate(lattice, seed);
      const mass = (some) => some.reduce((sum, path) => sum + scoreOf(path), 0);
      const expected = lattice.map((word, i) =>
        word.map(({ tag }) =>
          expect.closeTo(mass(paths.filter((path) => path[i] === tag)) / mass(paths), 9),
        ),
      );
      expect(posteriors(lattice, transition)).toEqual(expected);
    }),
  );
});

test('the greedy decoder cannot look ahead, and a long sentence does not underflow', () => {
  const pair = [
    [
      { tag: 1, state: 1, odds: 2e-9 },
      { tag: 2, state: 2, odds: 1e-9 },
    ],
    [{ tag: 3, state: 3, odds: 1e-9 }],
  ];
  const lattice = Array(500).fill(pair).flat();
  const transition = (_, b) => (b === 1 ? 0.01 : 0.5);
  expect(greedy(lattice, transition)).toEqual(Array(500).fill([1, 3]).flat());
  expect(viterbi(packed(lattice), transition)).toEqual(Array(500).fill([2, 3]).flat());
});

test('a beam gives up a path that only later turns out best', () => {
  const lattice = [
    [1, 1, 1, 2, 2, 0.01],
    [3, 3, 1],
  ];
  const transition = (_, b) => (b === 1 ? 0.0001 : 0.5);
  expect(viterbi(lattice, transition, 0.001)).toEqual([2, 3]);
  expect(viterbi(lattice, transition, 0.1)).toEqual([1, 3]);
});
