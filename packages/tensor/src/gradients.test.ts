import { createRandom } from '@ebro/core';
import { expect, test } from 'vitest';
import {
  adamStep,
  add,
  Convolution,
  crfLoss,
  crossEntropy,
  dots,
  dropout,
  gather,
  Graph,
  Heap,
  Linear,
  Lstm,
  MASKED,
  maxPool,
  Parameters,
  readMatrix,
  relu,
  rowOf,
  Sequences,
  slice,
} from './index.ts';

async function setUp() {
  const heap = await Heap.create();
  const parameters = new Parameters(heap, createRandom(1));
  return { heap, parameters, input: parameters.create('input', 9, 5, { scale: 1 }) };
}

/** Compares every parameter's gradient with central differences of the loss. */
function checkGradients({ heap, all }, loss) {
  const run = (backward) =>
    heap.scoped(() => {
      const graph = new Graph(heap, createRandom(2));
      const value = loss(graph);
      if (backward) graph.backward();
      return value;
    });
  run(true);
  const gradients = [...all.values()].map(({ gradient }) => readMatrix(heap, gradient));
  [...all].forEach(([name, { value }], index) => {
    const exact = gradients[index];
    const numeric = exact.map((_, i) => {
      const nudge = (by) =>
        (rowOf(heap, value, Math.floor(i / value.columns))[i % value.columns] += by);
      nudge(0.002);
      const above = run();
      nudge(-0.004);
      const below = run();
      nudge(0.002);
      return (above - below) / 0.004;
    });
    const error = Math.hypot(...exact.map((slope, i) => slope - numeric[i]));
    expect(error / Math.hypot(...numeric), name).toBeLessThan(0.01);
  });
}

const TARGETS = [0, 2, 1, MASKED, 1, 0, 2, 2, 1];

test('linear layers, rectifiers, dropout and weighted cross-entropy', async () => {
  const { parameters, input } = await setUp();
  const hidden = new Linear(parameters, 'hidden', 5, 11);
  const output = new Linear(parameters, 'output', 11, 3);
  const weights = TARGETS.map((_, i) => 1 + i / 4);
  checkGradients(parameters, (graph) => {
    const states = hidden.apply(graph, input);
    const mixed = add(graph, states, dropout(graph, relu(graph, states), 0.3));
    return crossEntropy(graph, output.apply(graph, mixed), TARGETS, weights);
  });
});

test('look-ups, slices and dot products', async () => {
  const { parameters, input } = await setUp();
  checkGradients(parameters, (graph) => {
    const scores = dots(graph, gather(graph, input, [8, 1, 1, 4]), slice(input, 2, 3));
    return crossEntropy(graph, scores, [0, 2, 1, 1]);
  });
});

test('a bidirectional LSTM over sequences of unlike length', async () => {
  const { heap, parameters, input } = await setUp();
  const lstm = new Lstm(parameters, 'lstm', { inputs: 5, size: 8, directions: 2 });
  checkGradients(parameters, (graph) =>
    crossEntropy(graph, lstm.apply(graph, input, new Sequences(heap, [3, 1, 5])), TARGETS),
  );
});

test('a convolution and max-pooling over runs of unlike length', async () => {
  const { parameters, input } = await setUp();
  const convolution = new Convolution(parameters, 'filters', { inputs: 5, outputs: 3, window: 4 });
  const lengths = [3, 1, 5];
  checkGradients(parameters, (graph) => {
    const pooled = maxPool(graph, convolution.apply(graph, input, lengths), lengths);
    return crossEntropy(graph, pooled, [0, 2, 1]);
  });
});

test('a CRF', async () => {
  const { parameters, input } = await setUp();
  const transitions = parameters.create('transitions', 6, 5, { scale: 1 });
  checkGradients(parameters, (graph) =>
    crfLoss(graph, input, transitions, [0, 4, 4, 1, 3, 2, 0, 1, 1]),
  );
});

test('Adam fits a table, and leaves its untouched rows alone', async () => {
  const { heap, parameters } = await setUp();
  const table = parameters.create('table', 3, 4, { scale: 1, sparse: true });
  const idle = [...rowOf(heap, table.value, 2)];
  let loss = Infinity;
  for (let step = 1; step <= 100; step++) {
    heap.scoped(() => {
      const graph = new Graph(heap);
      loss = crossEntropy(graph, gather(graph, table, [0, 1]), [3, 0]);
      graph.backward();
    });
    adamStep(parameters, { step, rate: 0.1, maxNorm: 1, decay: 0.01 });
  }
  expect(loss).toBeLessThan(0.01);
  expect([...rowOf(heap, table.value, 2)]).toEqual(idle);
});
