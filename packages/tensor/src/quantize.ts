import { readMatrix } from './matrix.ts';
import type { Parameters } from './parameters.ts';

/** Fractional bits of the 16-bit numbers: activations span ±64 and weights ±16. */
export const ACTIVATION_BITS = 9;
export const WEIGHT_BITS = 11;

export function toFixed(values: Float32Array, bits: number): Int16Array {
  const fixed = new Int16Array(values.length);
  const one = 2 ** bits;
  for (let i = 0; i < values.length; i++) {
    fixed[i] = Math.max(-32_767, Math.min(32_767, Math.round(values[i] * one)));
  }
  return fixed;
}

/** The dense parameters as fixed-point weights, under the names that the fixed layers look for. */
export function quantizeWeights({ all, heap }: Parameters): Record<string, Int16Array> {
  const dense = [...all].filter(([, { touched }]) => !touched);
  return Object.fromEntries(
    dense.map(([name, { value }]) => [name, toFixed(readMatrix(heap, value), WEIGHT_BITS)]),
  );
}

/** A table in 8 bits: row i is `values` times `scales[i]`. */
export interface QuantizedTable {
  values: Int8Array;
  scales: Float32Array;
}

export function quantizeTable(table: Float32Array, width: number): QuantizedTable {
  const values = new Int8Array(table.length);
  const scales = new Float32Array(table.length / width);
  for (let row = 0, at = 0; row < scales.length; row++, at += width) {
    let largest = 1e-9;
    for (let i = at; i < at + width; i++) largest = Math.max(largest, Math.abs(table[i]));
    scales[row] = largest / 127;
    for (let i = at; i < at + width; i++) values[i] = Math.round(table[i] / scales[row]);
  }
  return { values, scales };
}
