import { shuffled } from '@ebro/core';
import {
  adamStep,
  crossEntropy,
  Graph,
  Heap,
  Parameters,
  quantizeTable,
  range,
  readMatrix,
  rowOf,
  type Variable,
} from '@ebro/tensor';
import { wordsOf, type Tensors } from '../layout.ts';
import { Network } from '../scorers/network.ts';
import { createEmbedding, tabulate, type Embedding } from './embedding.ts';
import { FOLDS, type Example, type HeldOut, type Learned, type Lesson } from './examples.ts';

const BATCH = 16;
/** A small corpus is gone over several times in a pass, so that it gets this many updates. */
const MIN_STEPS_A_PASS = 10;
const MAX_GRADIENT_NORM = 2;

interface Item {
  example: Example;
  rows: number[];
}

function batchesOf(items: readonly Item[]): Item[][] {
  return range(Math.ceil(items.length / BATCH)).map((index) =>
    items.slice(index * BATCH, (index + 1) * BATCH),
  );
}

function lossOf(graph: Graph, scores: Variable, batch: readonly Item[]): number {
  const targets = batch.map(({ example }) => example.target);
  const weights = batch.map(({ example }) => example.weight);
  return crossEntropy(graph, scores, targets, weights);
}

function exportTensors(parameters: Parameters, embedding: Embedding, width: number): Tensors {
  const { values, scales } = quantizeTable(tabulate(parameters, embedding, width), width);
  const weights = [...parameters.all]
    .filter(([name]) => name !== 'embedding')
    .map(([name, { value }]) => [name, readMatrix(parameters.heap, value)] as const);
  return {
    ...Object.fromEntries(weights),
    ...embedding.vocabulary.save(),
    'table.values': values,
    'table.scales': scales,
  };
}

/** The dev set, or else the last fold, is held out to choose the pass and to fit the softmax. */
function split({ examples, dev }: Lesson): (readonly Example[])[] {
  if (dev.length > 0) return [examples, dev];
  const isHeldOut = ({ fold }: Example): boolean => fold === FOLDS - 1;
  return [examples.filter((example) => !isHeldOut(example)), examples.filter(isHeldOut)];
}

export async function learnNetwork(lesson: Lesson): Promise<Learned> {
  const { kind, classes, random } = lesson;
  const { width, size, window, passes, rate } = lesson.options;
  const shape = { width, size, window };
  const heap = await Heap.create();
  const parameters = new Parameters(heap, random);
  const embedding = createEmbedding(parameters, lesson);
  const network = new Network(parameters, kind, shape, classes);
  const [training, held] = split(lesson).map((part) =>
    part.map((example) => ({ example, rows: embedding.vocabulary.rowsOf(wordsOf(example.text)) })),
  );

  const score = (graph: Graph, batch: readonly Item[]): Variable => {
    const rows = batch.flatMap((item) => item.rows);
    const lengths = batch.map((item) => item.rows.length);
    return network.score(graph, embedding.apply(graph, rows), lengths);
  };
  const validate = (): { loss: number; heldOut: HeldOut[] } => {
    let loss = 0;
    const heldOut = batchesOf(held).flatMap((batch) =>
      heap.scoped(() => {
        const graph = new Graph(heap);
        const scores = score(graph, batch);
        loss += lossOf(graph, scores, batch);
        return batch.map(({ example }, row) => ({
          example,
          scores: [...rowOf(heap, scores.value, row)],
        }));
      }),
    );
    return { loss, heldOut };
  };

  const rounds = range(Math.ceil(MIN_STEPS_A_PASS / Math.ceil(training.length / BATCH)));
  let best = { loss: Infinity, heldOut: [] as HeldOut[], state: parameters.save() };
  for (let pass = 0, step = 1; pass < passes; pass++) {
    for (const batch of rounds.flatMap(() => batchesOf(shuffled(training, random)))) {
      heap.scoped(() => {
        const graph = new Graph(heap, random);
        lossOf(graph, score(graph, batch), batch);
        graph.backward();
      });
      adamStep(parameters, {
        step: step++,
        rate: rate * (1 - pass / passes),
        scale: 1 / batch.length,
        maxNorm: MAX_GRADIENT_NORM,
      });
    }
    const result = validate();
    if (result.loss <= best.loss) best = { ...result, state: parameters.save() };
    lesson.report((pass + 1) / passes);
  }
  parameters.restore(best.state);
  const tensors = exportTensors(parameters, embedding, width);
  return { tensors, network: shape, votes: range(classes), heldOut: best.heldOut };
}
