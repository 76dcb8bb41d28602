import { ABSENT, EbroError, indexVectors, type KeyTable, type WordVectors } from '@ebro/core';
import { vectorAt } from '@ebro/embeddings';
import { wordsOf } from '../layout.ts';
import { Vocabulary } from '../scorers/vocabulary.ts';
import type { Example, Lesson } from './examples.ts';

/** With fewer of its words in the vectors, the training data is in another language. */
const MIN_COVERAGE = 0.2;

/** Sets of vectors that share a space, as one table. */
export interface Spaces {
  vocabulary: Vocabulary;
  rows: number;
  dimensions: number;
  data: Float32Array;
}

/** Indexing takes longer than a quick model's training, so several models share the work. */
const indexes = new WeakMap<WordVectors, KeyTable>();

function indexOf(vectors: WordVectors): KeyTable {
  const index = indexes.get(vectors) ?? indexVectors(vectors);
  indexes.set(vectors, index);
  return index;
}

function checkCoverage(vocabulary: Vocabulary, examples: readonly Example[]): void {
  const rows = examples.flatMap(({ text }) => vocabulary.rowsOf(wordsOf(text)));
  const share = rows.filter((row) => row !== ABSENT).length / rows.length;
  if (share >= MIN_COVERAGE) return;
  const reason = `only ${Math.round(100 * share)}% of the training words have a vector`;
  throw new EbroError('training', reason, "Add vectors for the training data's language");
}

/** Each vector is scaled to the length that goes with its rank. */
export function joinSpaces(
  { vectors: sets, examples }: Lesson,
  lengthOf: (rank: number, words: number) => number,
): Spaces {
  const sizes = [...new Set(sets.map(({ dimensions }) => dimensions))];
  if (sizes.length > 1) {
    const reason = `the sets of vectors have ${sizes.join(' and ')} dimensions`;
    throw new EbroError('training', reason, 'Give vectors that were aligned with each other');
  }
  const [dimensions] = sizes;
  let rows = 0;
  const starts = sets.map(({ words }) => (rows += words.length) - words.length);
  const vocabulary = new Vocabulary(sets.map(indexOf), starts);
  checkCoverage(vocabulary, examples);
  const data = new Float32Array(rows * dimensions);
  sets.forEach((set, space) => {
    set.words.forEach((_, rank) => {
      const vector = vectorAt(set, rank);
      let squares = 0;
      for (let i = 0; i < dimensions; i++) squares += vector[i] * vector[i];
      const factor = lengthOf(rank, set.words.length) / (Math.sqrt(squares) || 1);
      const at = (starts[space] + rank) * dimensions;
      for (let i = 0; i < dimensions; i++) data[at + i] = vector[i] * factor;
    });
  });
  return { vocabulary, rows, dimensions, data };
}
