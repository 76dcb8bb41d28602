import type { Model } from '@ebro/core';
import {
  add,
  dropout,
  Lstm,
  quantizeWeights,
  Sequences,
  type Graph,
  type Matrix,
  type Parameters,
} from '@ebro/tensor';
import { wordsOf } from '../batches.ts';
import { LAYOUT_VERSION, NAME, type Layout } from '../layout.ts';
import type { Example } from './examples.ts';
import type { InputLayer } from './input-layer.ts';
import {
  arcObjective,
  featureObjective,
  relationObjective,
  tagObjective,
  type Objective,
} from './objectives.ts';
import type { TrainingOptions } from './options.ts';

/** The network in floats, as it is trained. `export` gives the integer model that runs. */
export class Network {
  readonly #layout: Layout;
  readonly #layers: Lstm[];
  readonly #objectives: Objective[];

  constructor(
    private readonly parameters: Parameters,
    private readonly input: InputLayer,
    { heads, parser }: Pick<Layout, 'heads' | 'parser'>,
    private readonly options: TrainingOptions,
  ) {
    const { width, size, layers } = options;
    this.#layout = { width, size, layers, vectorOffsets: input.vectorOffsets, heads, parser };
    this.#layers = Array.from({ length: layers }, (_, depth) => {
      const inputs = depth === 0 ? width : 2 * size;
      return new Lstm(parameters, `lstm.${depth}`, { inputs, size, directions: 2 });
    });
    this.#objectives = heads.flatMap((head) => [
      tagObjective(parameters, 2 * size, head),
      featureObjective(parameters, 2 * size, head),
    ]);
    if (parser) {
      this.#objectives.push(
        arcObjective(parameters, 2 * size, parser),
        relationObjective(parameters, 2 * size, parser),
      );
    }
  }

  /** The matrices that cost time for every word. The first layer's input is cached instead. */
  get prunable(): Matrix[] {
    return this.#layers.flatMap(({ matrices }) => matrices.map(({ value }) => value)).slice(1);
  }

  /** The summed loss of every head. `graph.backward()` then gives the gradients. */
  loss(graph: Graph, examples: readonly Example[]): number {
    const words = wordsOf(examples);
    const origins: Example[] = [];
    for (const example of examples) example.words.forEach(() => origins.push(example));
    const lengths = examples.map((example) => example.words.length);
    const sequences = new Sequences(graph.heap, lengths);

    const [first, ...rest] = this.#layers;
    const inputs = dropout(graph, this.input.apply(graph, words), this.options.inputDropout);
    let states = first.apply(graph, inputs, sequences);
    for (const layer of rest) {
      const dropped = dropout(graph, states, this.options.dropout);
      states = add(graph, states, layer.apply(graph, dropped, sequences));
    }
    states = dropout(graph, states, this.options.dropout);
    const batch = { words, origins, sequences };
    return this.#objectives.reduce((sum, objective) => sum + objective(graph, states, batch), 0);
  }

  export(): Model<Layout> {
    const dense = Object.entries(quantizeWeights(this.parameters)).filter(
      ([name]) => !name.startsWith('projection.'),
    );
    const tagset = this.options.column === 'xpos' ? undefined : 'ud';
    return {
      info: { plugin: NAME, version: LAYOUT_VERSION, tagset },
      config: this.#layout,
      tensors: { ...Object.fromEntries(dense), ...this.input.export() },
    };
  }
}
