// The trained layers on 16-bit integers. Every row is computed exactly and by itself, so a result
// is the same on any machine and in any batch.
import type { Model } from '@ebro/core';
import { roundUp, type Heap } from './heap.ts';
import type { Matrix } from './matrix.ts';
import { ACTIVATION_BITS, WEIGHT_BITS, type QuantizedTable } from './quantize.ts';
import type { Sequences } from './sequences.ts';

const ONE = 2 ** ACTIVATION_BITS;

/** Uninitialised, with the spare rows that a product writes. */
export function fixedMatrix(heap: Heap, rows: number, columns: number): Matrix {
  const step = roundUp(columns, 8) * 2;
  return { at: heap.reserve((rows + 3) * step), rows, columns, step };
}

function packRows(heap: Heap, { at, rows, columns, step }: Matrix): number {
  const blocks = heap.reserve(roundUp(rows, 8) * columns * 3);
  heap.top = roundUp(heap.kernels.packFixed(blocks, at, step, rows, columns), 64);
  return blocks;
}

/** How many times smaller than its true value a result of `fixedDots` is, so that large ones fit. */
export const DOTS_HEADROOM = 2 ** (WEIGHT_BITS - ACTIVATION_BITS);

/** A·Bᵀ of two activations. */
export function fixedDots(heap: Heap, a: Matrix, b: Matrix): Matrix {
  const out = fixedMatrix(heap, a.rows, b.rows);
  const blocks = packRows(heap, b);
  const bias = heap.zeros(roundUp(b.rows, 8) * 4);
  // prettier-ignore
  heap.kernels.productFixed(
    out.at, out.step, a.at, a.step, 0, blocks, bias,
    a.rows, b.rows, a.columns,
  );
  return out;
}

export class FixedLinear {
  readonly outputs: number;
  readonly #blocks: number;
  readonly #bias: number;

  constructor(
    private readonly heap: Heap,
    tensors: Model['tensors'],
    name: string,
    private readonly inputs: number,
  ) {
    const weights = tensors[`${name}.weights`];
    const rows = (this.outputs = weights.length / inputs);
    const bias = new Int32Array(roundUp(rows, 8));
    if (`${name}.bias` in tensors) bias.set(tensors[`${name}.bias`]);
    // Half a unit is added so that the final shift rounds to the nearest.
    this.#bias = heap.copy(bias.map((value) => value * ONE + 2 ** (WEIGHT_BITS - 1)));
    const source = { at: heap.copy(weights), rows, columns: inputs, step: inputs * 2 };
    this.#blocks = packRows(heap, source);
  }

  /** Of every row of `input`, or of the rows in `picks`. */
  apply(input: Matrix, picks?: readonly number[]): Matrix {
    const out = fixedMatrix(this.heap, picks?.length ?? input.rows, this.outputs);
    this.applyInto(out.at, input, out.rows, picks && this.heap.indices(picks));
    return out;
  }

  /** Writes up to three rows past `rows`. */
  applyInto(to: number, input: Matrix, rows: number, picks = 0): void {
    // prettier-ignore
    this.heap.kernels.productFixed(
      to, roundUp(this.outputs, 8) * 2, input.at, input.step, picks, this.#blocks, this.#bias,
      rows, this.outputs, this.inputs,
    );
  }
}

export class FixedLstm {
  /** Apart from the recurrence, so that its result can be cached. */
  readonly input: FixedLinear;
  readonly #recurrent: FixedLinear[];

  constructor(
    private readonly heap: Heap,
    tensors: Model['tensors'],
    name: string,
    inputs: number,
    private readonly size: number,
  ) {
    this.input = new FixedLinear(heap, tensors, `${name}.input`, inputs);
    this.#recurrent = Array.from(
      { length: this.input.outputs / (4 * size) },
      (_, direction) => new FixedLinear(heap, tensors, `${name}.${direction}`, size),
    );
  }

  /**
   * Adds each row's state to `output`. `driven` is the input layer's result; with `picks`, the
   * address of some indices, row i reads its row `picks[i]`.
   */
  addStates(output: Matrix, driven: Matrix, sequences: Sequences, picks = 0): void {
    const { heap, size } = this;
    const count = sequences.lengths.length;
    const gates = fixedMatrix(heap, count, 4 * size);
    this.#recurrent.forEach((recurrent, direction) => {
      const state = {
        at: heap.zeros(count * size * 2),
        rows: count,
        columns: size,
        step: size * 2,
      };
      const cells = heap.zeros(count * size * 2);
      let rows = sequences.schedules[direction];
      heap.u8.fill(0, gates.at, gates.at + count * gates.step);
      sequences.running.forEach((active, step) => {
        if (step > 0) recurrent.applyInto(gates.at, state, active);
        // prettier-ignore
        heap.kernels.lstmFixed(
          gates.at, cells, state.at,
          driven.at + direction * 4 * size * 2, driven.step, picks,
          output.at + direction * size * 2, output.step,
          rows, active, size,
        );
        rows += active * 4;
      });
    });
  }
}

export class FixedTable {
  readonly #values: number;
  readonly #scales: number;
  readonly width: number;

  constructor(
    private readonly heap: Heap,
    { values, scales }: QuantizedTable,
  ) {
    this.width = values.length / scales.length;
    this.#values = heap.copy(values);
    this.#scales = heap.copy(scales);
  }

  sumInto(to: number, rows: readonly number[]): void {
    const { heap } = this;
    const { top } = heap;
    const picks = heap.indices(rows);
    heap.kernels.sumRowsFixed(to, this.#values, this.#scales, picks, rows.length, this.width, ONE);
    heap.top = top;
  }
}
