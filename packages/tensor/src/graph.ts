import type { Random } from '@ebro/core';
import type { Heap } from './heap.ts';
import { writeMatrix, zeroMatrix, type Matrix } from './matrix.ts';

export interface Tensor {
  readonly value: Matrix;
  /** Absent from a constant. */
  readonly gradient?: Matrix;
  /** In a table that is updated sparsely, the rows that have a gradient. */
  readonly touched?: Set<number>;
}

/** A tensor that gradients flow into. */
export interface Variable extends Tensor {
  readonly gradient: Matrix;
}

/**
 * One forward pass. Operations record how to pass gradients back, and losses write theirs at once.
 * Build it inside `heap.scoped`, which frees its tensors.
 */
export class Graph {
  readonly #tape: (() => void)[] = [];

  /** With no `random` there is no dropout. */
  constructor(
    readonly heap: Heap,
    readonly random?: Random,
  ) {}

  zeros(rows: number, columns: number): Variable {
    const { heap } = this;
    return { value: zeroMatrix(heap, rows, columns), gradient: zeroMatrix(heap, rows, columns) };
  }

  constant(rows: number, columns: number, values: Float32Array): Tensor {
    return { value: writeMatrix(this.heap, zeroMatrix(this.heap, rows, columns), values) };
  }

  record(backward: () => void): void {
    this.#tape.push(backward);
  }

  backward(): void {
    for (let step = this.#tape.pop(); step; step = this.#tape.pop()) step();
  }
}
