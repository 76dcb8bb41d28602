import type { Graph, Variable } from './graph.ts';
import { rowAt } from './matrix.ts';

/** The target of a row that has none. It adds nothing to a loss. */
export const MASKED = -1;

/** Softmax cross-entropy, summed over the rows, each with its weight. It writes its gradient. */
export function crossEntropy(
  { heap: { f32 } }: Graph,
  { value, gradient }: Variable,
  targets: readonly number[],
  weights?: readonly number[],
): number {
  const { rows, columns } = value;
  const odds = new Float64Array(columns);
  let loss = 0;
  for (let row = 0; row < rows; row++) {
    const target = targets[row];
    if (target === MASKED) continue;
    const scores = rowAt(value, row) / 4;
    let best = -Infinity;
    for (let i = 0; i < columns; i++) if (f32[scores + i] > best) best = f32[scores + i];
    let total = 0;
    for (let i = 0; i < columns; i++) {
      // Cutting off what cannot matter spares the exponential, and subnormal gradients.
      const margin = f32[scores + i] - best;
      total += odds[i] = margin < -18 ? 0 : Math.exp(margin);
    }
    const weight = weights ? weights[row] : 1;
    const slopes = rowAt(gradient, row) / 4;
    for (let i = 0; i < columns; i++) f32[slopes + i] += (weight * odds[i]) / total;
    f32[slopes + target] -= weight;
    loss += weight * (Math.log(total) + best - f32[scores + target]);
  }
  return loss;
}
