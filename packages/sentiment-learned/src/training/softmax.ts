import { createRandom } from '@ebro/core';
import {
  adamStep,
  crossEntropy,
  dots,
  Graph,
  Heap,
  Parameters,
  rowOf,
  writeMatrix,
} from '@ebro/tensor';
import type { Example } from './examples.ts';

const STEPS = 200;
const RATE = 0.15;
/** How hard a weight is pulled back to where it began. It matters only with few texts. */
const PULL = 1;

/**
 * Logistic regression on held-out inputs, which both weighs them and calibrates the result.
 * `prior` has each class's weights to begin with.
 */
export async function fitSoftmax(
  cases: readonly { example: Example; inputs: number[] }[],
  prior: number[][],
): Promise<number[][]> {
  if (cases.length === 0) return prior;
  const heap = await Heap.create();
  const parameters = new Parameters(heap, createRandom());
  const { length: width } = prior[0];
  const softmax = parameters.create('softmax', prior.length, width);
  writeMatrix(heap, softmax.value, Float32Array.from(prior.flat()));
  const values = Float32Array.from(cases.flatMap(({ inputs }) => inputs));
  const table = new Graph(heap).constant(cases.length, width, values);
  const targets = cases.map(({ example }) => example.target);
  const weights = cases.map(({ example }) => example.weight);
  for (let step = 1; step <= STEPS; step++) {
    heap.scoped(() => {
      const graph = new Graph(heap);
      crossEntropy(graph, dots(graph, table, softmax), targets, weights);
      graph.backward();
    });
    prior.forEach((start, row) => {
      const [now, slopes] = [softmax.value, softmax.gradient].map((one) => rowOf(heap, one, row));
      start.forEach((value, i) => (slopes[i] += PULL * (now[i] - value)));
    });
    adamStep(parameters, { step, rate: RATE * (1 - step / STEPS), scale: 1 / cases.length });
  }
  return prior.map((_, row) => [...rowOf(heap, softmax.value, row)]);
}
