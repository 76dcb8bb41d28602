// A first dictionary from the shape of two spaces alone, after Artetxe, Labaka and Agirre (2018).
import { shuffled, type Random } from '@ebro/core';
import { range, rowOf, zeroMatrix, type Heap, type Matrix } from '@ebro/tensor';
import { multiply, normalize, orthonormalize, pickRows, reduce } from './algebra.ts';
import { eachSimilarity, matchRows } from './csls.ts';
import type { RowPair } from './pairs.ts';
import { procrustes } from './procrustes.ts';

const DIMENSIONS = 64;
const QUANTILES = 256;
/** Into how many groups the words are dealt, stage by stage. */
const STAGES = [10, 5, 2];
const PATIENCE = 15;
const MAX_STEPS = 300;
const MIN_GAIN = 5e-4;

/** A word and its translation are spread alike in their similarities to their own languages. */
function profiles(heap: Heap, space: Matrix): Matrix {
  const width = Math.min(QUANTILES, space.columns * 4);
  const result = zeroMatrix(heap, space.rows, width);
  const whitened = orthonormalize(heap, pickRows(heap, space, range(space.rows)));
  eachSimilarity(heap, whitened, space, (scores, row) => {
    const profile = rowOf(heap, result, row);
    scores.sort();
    for (let i = 0; i < scores.length; i++) {
      profile[Math.floor((i * width) / scores.length)] += scores[i];
    }
  });
  return normalize(heap, result);
}

/**
 * Deals both sides into groups and matches words only within a group. The noise lets the search
 * leave a poor solution, and it costs a fraction of the whole product.
 */
function matchInGroups(
  heap: Heap,
  a: Matrix,
  b: Matrix,
  groups: number,
  random: Random,
): RowPair[] {
  const decks = [a, b].map(({ rows }) => shuffled(range(rows), random));
  return range(Math.min(groups, a.rows, b.rows)).flatMap((group) => {
    const [left, right] = decks.map((deck) => deck.filter((_, at) => at % groups === group));
    return heap
      .scoped(() => matchRows(heap, pickRows(heap, a, left), pickRows(heap, b, right)))
      .map(([from, to]): RowPair => [left[from], right[to]]);
  });
}

/** Pairs of rows that seem to be translations. Both matrices have the same number of rows. */
export function selfLearn(heap: Heap, source: Matrix, target: Matrix, random: Random): RowPair[] {
  let pairs = heap.scoped(() => matchRows(heap, profiles(heap, source), profiles(heap, target)));
  const width = Math.min(DIMENSIONS, source.columns);
  const [a, b] = [source, target].map((side) => normalize(heap, reduce(heap, side, width, random)));
  const improve = (groups: number): number =>
    heap.scoped(() => {
      const { rotation, similarity } = procrustes(heap, a, b, pairs);
      pairs = matchInGroups(heap, multiply(heap, a, rotation), b, groups, random);
      return similarity;
    });
  for (const groups of STAGES) {
    let best = -Infinity;
    for (let step = 0, idle = 0; step < MAX_STEPS && idle < PATIENCE; step++, idle++) {
      const similarity = improve(groups);
      if (similarity > best + MIN_GAIN) [best, idle] = [similarity, 0];
    }
  }
  improve(1);
  return pairs;
}
