import { EbroError, type WordVectors } from '@ebro/core';

/** A source word and a translation of it. */
export type WordPair = readonly [source: string, target: string];
export type RowPair = readonly [source: number, target: number];

type Sized = Pick<WordVectors, 'dimensions'>;

export function expectSameDimensions(
  { dimensions: one }: Sized,
  { dimensions: other }: Sized,
): void {
  if (one === other) return;
  const reason = `one space has ${one} dimensions and the other ${other}`;
  throw new EbroError('option', reason, 'Use vectors of the same size');
}

/** A word's own row, or else that of its most frequent spelling in another case. */
function rowFinder({ words }: WordVectors): (word: string) => number | undefined {
  const exact = new Map(words.map((word, row) => [word, row]));
  const folded = new Map(words.map((word, row) => [word.toLowerCase(), row] as const).reverse());
  return (word) => exact.get(word) ?? folded.get(word.toLowerCase());
}

/** The pairs whose words both have a vector of their own. */
export function lookUpPairs(
  source: WordVectors,
  target: WordVectors,
  pairs: readonly WordPair[],
): RowPair[] {
  const [sourceRow, targetRow] = [source, target].map(rowFinder);
  const found = pairs.flatMap(([word, translation]): RowPair[] => {
    const [from, to] = [sourceRow(word), targetRow(translation)];
    return from === undefined || to === undefined ? [] : [[from, to]];
  });
  if (found.length > 0) return found;
  const remedy = "Give a dictionary with the source's words first and the target's second";
  throw new EbroError('training', 'no pair of words has both its vectors', remedy);
}
