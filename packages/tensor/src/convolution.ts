import type { Graph, Tensor, Variable } from './graph.ts';
import { Linear } from './linear.ts';
import { addRows, dots, range } from './operations.ts';
import type { Parameters } from './parameters.ts';

export interface ConvolutionShape {
  inputs: number;
  outputs: number;
  /** How many rows a window covers. An even window reaches further ahead than back. */
  window: number;
}

/** Its parameters are the linear layer `<name>.centre`, and `<name>.<offset>.weights`. */
export class Convolution {
  readonly #centre: Linear;
  readonly #neighbours: { offset: number; weights: Variable }[];

  constructor(parameters: Parameters, name: string, { inputs, outputs, window }: ConvolutionShape) {
    this.#centre = new Linear(parameters, `${name}.centre`, inputs, outputs);
    const scale = Math.sqrt(1 / (inputs * window));
    this.#neighbours = range(window)
      .map((place) => place - Math.floor((window - 1) / 2))
      .filter((offset) => offset !== 0)
      .map((offset) => ({
        offset,
        weights: parameters.create(`${name}.${offset}.weights`, outputs, inputs, { scale }),
      }));
  }

  /** A row for each input row. A window sees zeros beyond its own run of rows. */
  apply(graph: Graph, input: Tensor, lengths: readonly number[]): Variable {
    const out = this.#centre.apply(graph, input);
    for (const { offset, weights } of this.#neighbours) {
      const rows: number[] = [];
      let start = 0;
      for (const length of lengths) {
        const end = length - Math.max(0, offset);
        for (let i = Math.max(0, -offset); i < end; i++) rows.push(start + i);
        start += length;
      }
      const neighbours = rows.map((row) => row + offset);
      addRows(graph, out, rows, dots(graph, input, weights), neighbours);
    }
    return out;
  }
}
