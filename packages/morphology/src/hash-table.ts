// A read-only multimap from hashes to small integers that is used straight from a model's arrays.
import { EbroError, type Model } from '@ebro/core';

const ENTRIES_PER_BUCKET = 8;
const MAX_VALUE = 0xffff;
const NOTHING: readonly number[] = [];

export type HashTable = (hash: number) => readonly number[];

/**
 * A hash's values keep their order. With 16-bit keys the table is a third smaller, and about one
 * absent hash in 8,000 finds another's value.
 */
export function packTable(
  name: string,
  pairs: readonly (readonly [hash: number, value: number])[],
  Keys: typeof Uint32Array | typeof Uint16Array = Uint32Array,
): Model['tensors'] {
  if (pairs.some(([, value]) => value > MAX_VALUE)) {
    const reason = `the data has too many patterns for the table "${name}"`;
    throw new EbroError('limit', reason, 'Train on one language at a time');
  }
  const size = Math.ceil(pairs.length / ENTRIES_PER_BUCKET) | 1;
  const sorted = pairs.toSorted(([first], [second]) => (first % size) - (second % size));
  const starts = new Uint32Array(size + 1);
  for (const [hash] of sorted) starts[(hash % size) + 1]++;
  for (let bucket = 0; bucket < size; bucket++) starts[bucket + 1] += starts[bucket];
  const keys = new Keys(sorted.map(([hash]) => hash));
  const values = new Uint16Array(sorted.map(([, value]) => value));
  return { [`${name}.starts`]: starts, [`${name}.keys`]: keys, [`${name}.values`]: values };
}

export function openTable(name: string, tensors: Model['tensors']): HashTable {
  const [starts, keys, values] = ['starts', 'keys', 'values'].map((a) => tensors[`${name}.${a}`]);
  const size = starts.length - 1;
  const mask = keys instanceof Uint16Array ? 0xffff : -1;
  return (hash) => {
    const bucket = ((hash >>> 0) % (size >>> 0)) | 0;
    let found: number[] | undefined;
    for (let i = starts[bucket], end = starts[bucket + 1]; i < end; i++) {
      if (((keys[i] ^ hash) & mask) === 0) (found ??= []).push(values[i]);
    }
    return found ?? NOTHING;
  };
}
