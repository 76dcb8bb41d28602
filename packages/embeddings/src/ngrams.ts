import { hashText } from '@ebro/core';

export interface NgramLengths {
  minN: number;
  /** 0 for no n-grams. */
  maxN: number;
}

/** A longer word, such as an address, is known by its start. */
const MAX_LETTERS = 64;

/** The hashes of a word's character n-grams, with its two ends marked. Model files depend on them. */
export function ngramsOf(word: string, { minN, maxN }: NgramLengths): number[] {
  const marked = `<${word}>`.slice(0, MAX_LETTERS);
  const hashes: number[] = [];
  for (let length = minN; length <= maxN; length++) {
    for (let start = 0; start + length <= marked.length; start++) {
      hashes.push(hashText(marked, 0, start, start + length));
    }
  }
  return hashes;
}

/** In ascending order, the hashes of the `limit` n-grams that most words share. */
export function chooseNgrams(ngrams: readonly number[][], limit: number): Uint32Array {
  const all = Uint32Array.from(ngrams.flat()).sort();
  const runs: { hash: number; count: number }[] = [];
  for (let start = 0, end = 0; start < all.length; start = end) {
    while (all[end] === all[start]) end++;
    runs.push({ hash: all[start], count: end - start });
  }
  if (runs.length > limit) runs.sort((a, b) => b.count - a.count).length = limit;
  return Uint32Array.from(runs, ({ hash }) => hash).sort();
}

/** The places in `chosen` of those of the hashes that it has. */
export function findNgrams(hashes: readonly number[], chosen: Uint32Array): number[] {
  const places: number[] = [];
  for (const hash of hashes) {
    let low = 0;
    for (let high = chosen.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (chosen[middle] < hash) low = middle + 1;
      else high = middle;
    }
    if (chosen[low] === hash) places.push(low);
  }
  return places;
}
