import { EbroError, type Word } from '@ebro/core';
import { MAX_SENTENCE_WORDS } from './layout.ts';

/** The kernels take rows four at a time. */
const TILE_ROWS = 4;

/** Groups sentences of like length into batches of about `size` words. Ties keep their order. */
export function batchesOf<T extends { words: readonly Word[] }>(
  sentences: readonly T[],
  size: number,
): T[][] {
  const sorted = sentences
    .filter(({ words }) => words.length > 0)
    .sort((a, b) => b.words.length - a.words.length);
  const longest = sorted.at(0)?.words ?? [];
  if (longest.length > MAX_SENTENCE_WORDS) {
    const opening = longest.slice(0, 5).map(({ form }) => form.slice(0, 20));
    const reason = `the sentence "${opening.join(' ')}…" has over ${MAX_SENTENCE_WORDS} words`;
    throw new EbroError('limit', reason, 'Split it, or pass it as plain text');
  }
  const batches: T[][] = [];
  for (let start = 0; start < sorted.length;) {
    const count = TILE_ROWS * Math.ceil(size / sorted[start].words.length / TILE_ROWS - 0.5);
    batches.push(sorted.slice(start, (start += Math.max(count, TILE_ROWS))));
  }
  return batches;
}

export function wordsOf(batch: readonly { words: readonly Word[] }[]): Word[] {
  const all: Word[] = [];
  for (const { words } of batch) for (const word of words) all.push(word);
  return all;
}
