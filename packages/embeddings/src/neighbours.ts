import type { WordVectors } from '@ebro/core';
import { Heap, rowOf, zeroMatrix } from '@ebro/tensor';
import { load, unitRows } from './algebra.ts';
import type { Alignment } from './align.ts';
import { eachSimilarity, hubness } from './csls.ts';
import { expectSameDimensions, lookUpPairs, type WordPair } from './pairs.ts';
import { mostFrequent, vectorAt } from './vectors.ts';

/** CSLS measures a target word's hubness against this many source words. */
const HUBNESS_WORDS = 10_000;

export interface Neighbour {
  word: string;
  cosine: number;
}

export interface NeighbourOptions {
  count?: number;
  /** The aligned space that the queries come from. With it, words are ranked by CSLS. */
  from?: WordVectors;
}

/** The indices of the highest scores, highest first. */
function highest(scores: Float32Array, count: number): number[] {
  const best: number[] = [];
  for (let index = 0; index < scores.length; index++) {
    let place = best.length;
    while (place > 0 && scores[best[place - 1]] < scores[index]) place--;
    if (place >= count) continue;
    best.splice(place, 0, index);
    if (best.length > count) best.pop();
  }
  return best;
}

/** For each query, the nearest words of `vectors`, nearest first. */
export async function nearestWords(
  vectors: WordVectors,
  queries: readonly Float32Array[],
  { count = 10, from }: NeighbourOptions = {},
): Promise<Neighbour[][]> {
  const { words, dimensions } = vectors;
  if (from) expectSameDimensions(from, vectors);
  const heap = await Heap.create();
  const space = unitRows(heap, load(heap, vectors));
  const asked = zeroMatrix(heap, queries.length, dimensions);
  queries.forEach((query, row) => {
    expectSameDimensions({ dimensions: query.length }, vectors);
    rowOf(heap, asked, row).set(query);
  });
  const home = from && unitRows(heap, load(heap, mostFrequent(from, HUBNESS_WORDS)));
  const hubs = home && hubness(heap, home, space)[1];
  const found: Neighbour[][] = [];
  eachSimilarity(heap, unitRows(heap, asked), space, (cosines) => {
    const scores = hubs ? cosines.map((cosine, row) => 2 * cosine - hubs[row]) : cosines;
    found.push(highest(scores, count).map((row) => ({ word: words[row], cosine: cosines[row] })));
  });
  return found;
}

/**
 * Precision at 1, in percent, over the source words that have a vector and a translation with one:
 * how often the best word by CSLS is among their translations, ignoring case.
 */
export async function scoreAlignment(
  { source, target }: Pick<Alignment, 'source' | 'target'>,
  pairs: readonly WordPair[],
): Promise<{ words: number; precision: number }> {
  const answers = new Map<number, string[]>();
  for (const [from, to] of lookUpPairs(source, target, pairs)) {
    answers.set(from, [...(answers.get(from) ?? []), target.words[to].toLowerCase()]);
  }
  const queries = [...answers.keys()].map((row) => vectorAt(source, row));
  const found = await nearestWords(target, queries, { count: 1, from: source });
  const right = [...answers.values()].filter((accepted, query) =>
    accepted.includes(found[query][0].word.toLowerCase()),
  );
  return { words: answers.size, precision: (100 * right.length) / answers.size };
}
