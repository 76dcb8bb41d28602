import type { WordVectors } from '@ebro/core';

/** A view of one word's numbers. */
export function vectorAt({ data, dimensions }: WordVectors, row: number): Float32Array {
  return data.subarray(row * dimensions, (row + 1) * dimensions);
}

/** The row of each word, and of each alias. */
export function indexWords({ words, aliases }: WordVectors): Map<string, number> {
  const rows = new Map(words.map((word, row) => [word, row]));
  for (const [alias, word] of aliases ?? []) {
    const row = rows.get(word);
    if (row !== undefined && !rows.has(alias)) rows.set(alias, row);
  }
  return rows;
}

/** The `count` first words, which are the most frequent, with no aliases. */
export function mostFrequent({ words, dimensions, data }: WordVectors, count: number): WordVectors {
  const kept = words.slice(0, count);
  return { words: kept, dimensions, data: data.subarray(0, kept.length * dimensions) };
}
