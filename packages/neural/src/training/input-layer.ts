import {
  ABSENT,
  KeyTable,
  memoize,
  vectorRows,
  type Model,
  type Word,
  type WordVectors,
} from '@ebro/core';
import {
  addRows,
  dots,
  gather,
  Graph,
  quantizeTable,
  readMatrix,
  type Parameters,
  type Tensor,
  type Variable,
} from '@ebro/tensor';
import { featureKeys, IDENTITY_FEATURES } from '../features.ts';

/** A word seen n times is hidden with probability WORD_DROPOUT / (WORD_DROPOUT + n). */
const WORD_DROPOUT = 1;
const VECTOR_DROPOUT = 0.04;

export interface Pretrained {
  vectors: WordVectors;
  index: KeyTable;
}

interface WordRows {
  features: number[];
  /** Its row in each set of vectors. */
  vectors: number[];
  hideRate: number;
}

/** Centred, with unit length: the raw lengths mostly tell a word's frequency. */
function normalised({ words, dimensions, data }: WordVectors): Float32Array {
  const mean = new Float64Array(dimensions);
  data.forEach((value, i) => (mean[i % dimensions] += value / words.length));
  const result = data.map((value, i) => value - mean[i % dimensions]);
  for (let at = 0; at < result.length; at += dimensions) {
    const row = result.subarray(at, at + dimensions);
    const scale = 4 / (Math.hypot(...row) || 1);
    for (let i = 0; i < dimensions; i++) row[i] *= scale;
  }
  return result;
}

/** A word's input is the sum of its features' vectors and of projections of pretrained ones. */
export class InputLayer {
  readonly vectorOffsets: number[] = [];
  readonly #keys: KeyTable;
  readonly #table: Variable;
  readonly #pretrained: { index: KeyTable; table: Tensor; projection: Variable }[];
  readonly #rowsOf: (form: string) => WordRows;
  readonly #rows: number;

  constructor(
    private readonly parameters: Parameters,
    private readonly width: number,
    features: readonly [key: number, count: number][],
    pretrained: readonly Pretrained[],
  ) {
    this.#keys = KeyTable.build(new Map(features.map(([key], row) => [key, row])));
    const sparse = true;
    this.#table = parameters.create('input', features.length, width, { scale: 0.05, sparse });
    let rows = features.length;
    this.#pretrained = pretrained.map(({ vectors, index }, i) => {
      const { words, dimensions } = vectors;
      this.vectorOffsets.push(rows);
      rows += words.length;
      const graph = new Graph(parameters.heap);
      return {
        index,
        table: graph.constant(words.length, dimensions, normalised(vectors)),
        projection: parameters.create(`projection.${i}`, width, dimensions, { scale: 0.1 }),
      };
    });
    this.#rows = rows;
    const indexes = pretrained.map(({ index }) => index);
    this.#rowsOf = memoize((form) => {
      const found = featureKeys(form).map((key) => this.#keys.get(key));
      const count = found[0] === ABSENT ? 0 : features[found[0]][1];
      return {
        features: found,
        vectors: vectorRows(indexes, form),
        hideRate: WORD_DROPOUT / (WORD_DROPOUT + count),
      };
    }, 400_000);
  }

  apply(graph: Graph, words: readonly Word[]): Variable {
    const random = graph.random ?? ((): number => 1);
    const found = words.map(({ form }) => this.#rowsOf(form));
    const out = graph.zeros(words.length, this.width);
    const to: number[] = [];
    const from: number[] = [];
    found.forEach(({ features, hideRate }, word) => {
      for (let i = random() < hideRate ? IDENTITY_FEATURES : 0; i < features.length; i++) {
        if (features[i] === ABSENT) continue;
        to.push(word);
        from.push(features[i]);
      }
    });
    addRows(graph, out, to, this.#table, from);

    this.#pretrained.forEach(({ table, projection }, set) => {
      // Each distinct vector is projected once.
      const places = new Map<number, number>();
      const users: number[] = [];
      const used: number[] = [];
      found.forEach(({ vectors }, word) => {
        if (vectors[set] === ABSENT || random() < VECTOR_DROPOUT) return;
        const place = places.get(vectors[set]) ?? places.size;
        places.set(vectors[set], place);
        users.push(word);
        used.push(place);
      });
      const { value } = gather(graph, table, [...places.keys()]);
      addRows(graph, out, users, dots(graph, { value }, projection), used);
    });
    return out;
  }

  /** One 8-bit table, with the pretrained vectors already projected, and the keys into it. */
  export(): Model['tensors'] {
    const { heap } = this.parameters;
    const all = new Float32Array(this.#rows * this.width);
    all.set(readMatrix(heap, this.#table.value));
    let keys = this.#keys.save('features');
    this.#pretrained.forEach(({ index, table, projection }, i) => {
      heap.scoped(() => {
        const projected = dots(new Graph(heap), table, projection);
        all.set(readMatrix(heap, projected.value), this.vectorOffsets[i] * this.width);
      });
      keys = { ...keys, ...index.save(`vectors.${i}`) };
    });
    const { values, scales } = quantizeTable(all, this.width);
    return { ...keys, 'input.values': values, 'input.scales': scales };
  }
}
