import type { Model } from './model.ts';

export const ABSENT = -1;
const SHIFT = 18;

/** Hashes to row numbers, as two sorted arrays that need no parsing when a model loads. */
export class KeyTable {
  /** Where the keys with each value of the top bits begin. */
  readonly #starts = new Uint32Array(2 ** (32 - SHIFT) + 1);

  private constructor(
    private readonly keys: Model['tensors'][string],
    private readonly rows: Model['tensors'][string],
  ) {
    const starts = this.#starts;
    for (let i = 0; i < keys.length; i++) starts[(keys[i] >>> SHIFT) + 1]++;
    for (let i = 1; i < starts.length; i++) starts[i] += starts[i - 1];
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
    const bucket = key >>> SHIFT;
    for (let i = this.#starts[bucket], end = this.#starts[bucket + 1]; i < end; i++) {
      if (this.keys[i] === key) return this.rows[i];
    }
    return ABSENT;
  }
}
