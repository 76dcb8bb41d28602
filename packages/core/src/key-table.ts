import type { Model } from './model.ts';

export const ABSENT = -1;
const SHIFT = 18;

/** Hashes to row numbers, as two sorted arrays that need no parsing when a model loads. */
export class KeyTable {
  /** One more than where the keys with each value of the top bits begin, once it is asked for. */
  readonly #starts = new Int32Array(2 ** (32 - SHIFT));
  /** Signed, so that a key is always a small integer to the engine. */
  readonly #signed: Int32Array;

  private constructor(
    private readonly keys: Model['tensors'][string],
    private readonly rows: Model['tensors'][string],
  ) {
    this.#signed = new Int32Array(keys.buffer, keys.byteOffset, keys.length);
  }

  static build(rowOfKey: ReadonlyMap<number, number>): KeyTable {
    const keys = Uint32Array.from(rowOfKey.keys()).sort();
    const rows = keys.map((key) => rowOfKey.get(key) ?? 0);
    return new KeyTable(keys, rows.every((row) => row < 2 ** 16) ? Uint16Array.from(rows) : rows);
  }

  static load(tensors: Model['tensors'], name: string): KeyTable {
    return new KeyTable(tensors[`${name}.keys`], tensors[`${name}.rows`]);
  }

  save(name: string): Model['tensors'] {
    return { [`${name}.keys`]: this.keys, [`${name}.rows`]: this.rows };
  }

  get(key: number): number {
    const keys = this.#signed;
    const bucket = key >>> SHIFT;
    const start = (this.#starts[bucket] ||= this.#startOf(bucket) + 1) - 1;
    for (let i = start; i < keys.length && keys[i] >>> SHIFT === bucket; i++) {
      if (keys[i] === (key | 0)) return this.rows[i];
    }
    return ABSENT;
  }

  #startOf(bucket: number): number {
    const keys = this.#signed;
    let low = 0;
    for (let high = keys.length; low < high;) {
      const middle = (low + high) >> 1;
      if (keys[middle] >>> SHIFT < bucket) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
