import * as z from 'zod';
import { checkOptions, createRandom, EbroError, type WordVectors } from '@ebro/core';
import { Heap, range, readMatrix, sliceRows, type Matrix } from '@ebro/tensor';
import { load, multiply, normalize, pickRows } from './algebra.ts';
import { matchRows } from './csls.ts';
import { expectSameDimensions, lookUpPairs, type RowPair, type WordPair } from './pairs.ts';
import { procrustes } from './procrustes.ts';
import { selfLearn } from './self-learning.ts';

const START_WORDS = 4000;
const REFINEMENT_WORDS = 6000;
const DEFAULT_REFINEMENTS = 5;

const alignmentOptions = z.strictObject({
  start: z.enum(['similarity', 'spelling']).optional(),
  refinements: z.int().min(0).max(100).optional(),
  seed: z.int().default(1),
});

type Options = z.output<typeof alignmentOptions>;

export interface AlignmentOptions extends z.input<typeof alignmentOptions> {
  /** With none, the alignment is unsupervised and begins as `start` says. */
  dictionary?: readonly WordPair[];
}

export interface Alignment {
  /** Both have unit length and are centred, and the source is turned into the target's space. */
  source: WordVectors;
  target: WordVectors;
  /** How many pairs the last fit used, and their mean cosine. */
  pairs: number;
  similarity: number;
}

function spelledAlike(source: WordVectors, target: WordVectors): RowPair[] {
  const rows = new Map(target.words.map((word, row) => [word, row]));
  return source.words.flatMap((word, from): RowPair[] => {
    const to = rows.get(word);
    return to === undefined ? [] : [[from, to]];
  });
}

function firstPairs(heap: Heap, spaces: Matrix[], alike: RowPair[], options: Options): RowPair[] {
  // Shared spellings are the surer start, when there are enough of them to fix a rotation.
  const { seed, start = alike.length >= spaces[0].columns ? 'spelling' : 'similarity' } = options;
  if (start === 'spelling') {
    if (alike.length > 0) return alike;
    throw new EbroError('training', 'the spaces share no word', 'Start from similarity instead');
  }
  const rows = range(Math.min(START_WORDS, ...spaces.map((space) => space.rows)));
  return heap.scoped(() => {
    const [a, b] = spaces.map((space) => normalize(heap, pickRows(heap, space, rows)));
    return selfLearn(heap, a, b, createRandom('alignment', seed));
  });
}

/**
 * Maps `source` into the space of `target` by Procrustes. Each refinement fits again, to the
 * dictionary and the frequent words that are each other's best match by CSLS.
 */
export async function alignVectors(
  source: WordVectors,
  target: WordVectors,
  { dictionary, ...asked }: AlignmentOptions = {},
): Promise<Alignment> {
  const options = checkOptions('alignment', alignmentOptions, asked);
  const { refinements = dictionary ? 0 : DEFAULT_REFINEMENTS } = options;
  expectSameDimensions(source, target);
  const heap = await Heap.create();
  const [a, b] = [source, target].map((side) => normalize(heap, load(heap, side)));
  const given = dictionary && lookUpPairs(source, target, dictionary);
  let pairs = given ?? firstPairs(heap, [a, b], spelledAlike(source, target), options);
  const frequent = (space: Matrix): Matrix =>
    sliceRows(space, 0, Math.min(REFINEMENT_WORDS, space.rows));
  let fit = procrustes(heap, a, b, pairs);
  for (let round = 0; round < refinements; round++) {
    const { rotation } = fit;
    pairs = heap
      .scoped(() => matchRows(heap, multiply(heap, frequent(a), rotation), frequent(b), true))
      .concat(given ?? []);
    fit = procrustes(heap, a, b, pairs);
  }
  const withData = ({ words, dimensions, aliases }: WordVectors, space: Matrix): WordVectors => ({
    words,
    dimensions,
    aliases,
    data: readMatrix(heap, space),
  });
  return {
    source: withData(source, multiply(heap, a, fit.rotation)),
    target: withData(target, b),
    pairs: pairs.length,
    similarity: fit.similarity,
  };
}
