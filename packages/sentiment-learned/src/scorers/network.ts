import { ABSENT, createRandom } from '@ebro/core';
import {
  Convolution,
  dropout,
  Graph,
  Heap,
  Linear,
  Lstm,
  maxPool,
  Parameters,
  readMatrix,
  relu,
  Sequences,
  writeMatrix,
  type Tensor,
  type Variable,
} from '@ebro/tensor';
import {
  wordsOf,
  type Kind,
  type Layout,
  type NetworkShape,
  type Scorer,
  type Tensors,
} from '../layout.ts';
import { Vocabulary } from './vocabulary.ts';

const DROPOUT = 0.3;
const INTEGRATION_STEPS = 8;

type Encoder = (graph: Graph, input: Tensor, lengths: readonly number[]) => Variable;

function createEncoder(parameters: Parameters, kind: Kind, shape: NetworkShape): Encoder {
  const { width: inputs, size, window } = shape;
  if (kind === 'cnn') {
    const filters = new Convolution(parameters, 'cnn', { inputs, outputs: size, window });
    return (graph, input, lengths) => relu(graph, filters.apply(graph, input, lengths));
  }
  const lstm = new Lstm(parameters, 'lstm', { inputs, size: size / 2, directions: 2 });
  return (graph, input, lengths) => lstm.apply(graph, input, new Sequences(graph.heap, lengths));
}

/** From word vectors to a score for each class: an encoder, max-pooling and a linear layer. */
export class Network {
  readonly #encode: Encoder;
  readonly #output: Linear;

  constructor(parameters: Parameters, kind: Kind, shape: NetworkShape, classes: number) {
    this.#encode = createEncoder(parameters, kind, shape);
    this.#output = new Linear(parameters, 'output', shape.size, classes);
  }

  score(graph: Graph, vectors: Tensor, lengths: readonly number[]): Variable {
    const pooled = maxPool(graph, this.#encode(graph, vectors, lengths), lengths);
    return this.#output.apply(graph, dropout(graph, pooled, DROPOUT));
  }
}

export async function networkScorer(
  { kind, scores }: Layout,
  shape: NetworkShape,
  tensors: Tensors,
): Promise<Scorer> {
  const { width } = shape;
  const vocabulary = Vocabulary.load(tensors);
  const heap = await Heap.create();
  const parameters = new Parameters(heap, createRandom());
  const network = new Network(parameters, kind, shape, scores);
  for (const [name, { value }] of parameters.all) {
    writeMatrix(heap, value, tensors[name] as Float32Array);
  }
  const { 'table.values': values, 'table.scales': scales } = tensors;

  const vectorsOf = (rows: readonly number[]): Float32Array => {
    const vectors = new Float32Array(rows.length * width);
    rows.forEach((row, place) => {
      for (let i = 0; i < width && row !== ABSENT; i++) {
        vectors[place * width + i] = values[row * width + i] * scales[row];
      }
    });
    return vectors;
  };
  const slopesAt = (vectors: Float32Array, direction: readonly number[]): Float32Array =>
    heap.scoped(() => {
      const graph = new Graph(heap);
      const input = graph.zeros(vectors.length / width, width);
      writeMatrix(heap, input.value, vectors);
      const { gradient } = network.score(graph, input, [input.value.rows]);
      writeMatrix(heap, gradient, Float32Array.from(direction));
      graph.backward();
      return readMatrix(heap, input.gradient);
    });

  return {
    score: (text) =>
      heap.scoped(() => {
        const rows = vocabulary.rowsOf(wordsOf(text));
        const graph = new Graph(heap);
        const input = graph.constant(rows.length, width, vectorsOf(rows));
        return [...readMatrix(heap, network.score(graph, input, [rows.length]).value)];
      }),
    // Integrated gradients (Sundararajan et al., 2017), from a text of unknown words to this one.
    shares(text, direction) {
      const vectors = vectorsOf(vocabulary.rowsOf(wordsOf(text)));
      const shares = new Float64Array(vectors.length / width);
      for (let step = 0.5; step < INTEGRATION_STEPS; step++) {
        const faded = vectors.map((value) => (value * step) / INTEGRATION_STEPS);
        slopesAt(faded, direction).forEach((slope, at) => {
          shares[Math.floor(at / width)] += (slope * vectors[at]) / INTEGRATION_STEPS;
        });
      }
      return shares;
    },
  };
}
