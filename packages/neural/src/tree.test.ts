import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestTree, isTree } from './tree.ts';

test('a tree has one root and no cycle', () => {
  expect(isTree([1, 1, 1])).toBe(true);
  expect(isTree([0, 1, 1])).toBe(false);
  expect(isTree([0, 2, 1])).toBe(false);
  expect(isTree([1, 0])).toBe(false);
});

test('the best tree equals exhaustive search', () => {
  const graphs = fc
    .integer({ min: 1, max: 5 })
    .chain((n) =>
      fc.array(fc.integer({ min: -9, max: 9 }), { minLength: n * n, maxLength: n * n }),
    );
  fc.assert(
    fc.property(graphs, (scores) => {
      const n = Math.sqrt(scores.length);
      const scoreOf = (heads) =>
        heads.reduce((sum, head, word) => sum + scores[word * n + head], 0);
      const trees = Array.from({ length: n ** n }, (_, code) =>
        Array.from({ length: n }, (_, word) => Math.floor(code / n ** word) % n),
      ).filter(isTree);
      expect(trees).toHaveLength(n ** (n - 1));
      const favourites = Array.from({ length: n }, (_, word) => {
        const row = scores.slice(word * n, word * n + n);
        return row.indexOf(Math.max(...row));
      });
      const found = bestTree(favourites, scores, n);
      expect(isTree(found)).toBe(true);
      expect(scoreOf(found)).toBe(Math.max(...trees.map(scoreOf)));
    }),
    { numRuns: 600 },
  );
});
