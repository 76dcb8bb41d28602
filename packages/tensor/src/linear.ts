import type { Graph, Tensor, Variable } from './graph.ts';
import { addRows, dots, range } from './operations.ts';
import type { Parameters } from './parameters.ts';

/** Its parameters are `<name>.weights`, a row for each output, and `<name>.bias`. */
export class Linear {
  readonly weights: Variable;
  readonly bias: Variable;

  constructor(parameters: Parameters, name: string, inputs: number, outputs: number) {
    const scale = Math.sqrt(1 / inputs);
    this.weights = parameters.create(`${name}.weights`, outputs, inputs, { scale });
    this.bias = parameters.create(`${name}.bias`, 1, outputs);
  }

  apply(graph: Graph, input: Tensor): Variable {
    const { rows } = input.value;
    const out = dots(graph, input, this.weights);
    addRows(graph, out, range(rows), this.bias, new Array<number>(rows).fill(0));
    return out;
  }
}
