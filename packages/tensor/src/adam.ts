import { rowAt } from './matrix.ts';
import type { Parameters } from './parameters.ts';

const BETA_1 = 0.9;
const BETA_2 = 0.95;

export interface AdamStep {
  /** Counts from 1. */
  step: number;
  rate: number;
  /** Multiplies the gradient first, to turn a sum over a batch into a mean. */
  scale?: number;
  /** The gradient is scaled down to at most this norm. */
  maxNorm?: number;
  /** Decoupled weight decay. */
  decay?: number;
}

/** Updates every parameter (of sparse tables, the touched rows) and clears the gradients. */
export function adamStep({ all, heap }: Parameters, settings: AdamStep): void {
  const { step, rate, scale = 1, maxNorm = Infinity, decay = 0 } = settings;
  const { adam, sumOfSquares } = heap.kernels;
  const eachStretch = (visit: (at: number, plane: number, bytes: number) => void): void => {
    for (const { value, touched } of all.values()) {
      const plane = value.rows * value.step;
      if (touched) for (const row of touched) visit(rowAt(value, row), plane, value.step);
      else visit(value.at, plane, plane);
    }
  };
  let squares = 0;
  eachStretch((at, plane, bytes) => (squares += sumOfSquares(at + plane, bytes)));
  const clipped = Math.min(scale, maxNorm / Math.sqrt(squares));
  const corrected = (rate * Math.sqrt(1 - BETA_2 ** step)) / (1 - BETA_1 ** step);
  eachStretch((at, plane, bytes) => {
    adam(at, plane, bytes, clipped, corrected, 1 - rate * decay, BETA_1, BETA_2);
  });
  for (const { touched } of all.values()) touched?.clear();
}
