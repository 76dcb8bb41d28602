import type { Model, Random } from '@ebro/core';
import type { Variable } from './graph.ts';
import { roundUp, type Heap } from './heap.ts';
import { rowOf } from './matrix.ts';

/** Values, gradient and Adam's two moments lie one after another, each of the same size. */
const PLANES = 4;

export interface ParameterOptions {
  /** Values start uniform within ±scale. */
  scale?: number;
  /** For a table of which a batch reads few rows: only those are updated. */
  sparse?: boolean;
}

/** A network's weights, by name. Create them all before building any graph. */
export class Parameters {
  readonly all = new Map<string, Variable>();

  constructor(
    readonly heap: Heap,
    private readonly random: Random,
  ) {}

  create(name: string, rows: number, columns: number, options: ParameterOptions = {}): Variable {
    const { scale = 0, sparse = false } = options;
    const step = roundUp(columns, 8) * 4;
    const value = { at: this.heap.zeros(PLANES * rows * step), rows, columns, step };
    for (let row = 0; scale > 0 && row < rows; row++) {
      const values = rowOf(this.heap, value, row);
      for (let i = 0; i < columns; i++) values[i] = (2 * this.random() - 1) * scale;
    }
    const gradient = { ...value, at: value.at + rows * step };
    const parameter = { value, gradient, touched: sparse ? new Set<number>() : undefined };
    this.all.set(name, parameter);
    return parameter;
  }

  /** A copy of the weights and the optimiser's state. */
  save(): Record<string, Float32Array> {
    const saved = [...this.all].map(([name, one]) => [name, this.#planes(one).slice()] as const);
    return Object.fromEntries(saved);
  }

  restore(saved: Model['tensors']): void {
    for (const [name, parameter] of this.all) this.#planes(parameter).set(saved[name]);
  }

  #planes({ value: { at, rows, step } }: Variable): Float32Array {
    return this.heap.f32.subarray(at / 4, (at + PLANES * rows * step) / 4);
  }
}
