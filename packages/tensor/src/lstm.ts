import type { Graph, Tensor, Variable } from './graph.ts';
import { Linear } from './linear.ts';
import { addProduct, pack, rowAt, rowOf, sliceRows, transpose, zeroMatrix } from './matrix.ts';
import type { Parameters } from './parameters.ts';
import type { Sequences } from './sequences.ts';

export interface LstmShape {
  inputs: number;
  /** Units in a direction: a multiple of 8. */
  size: number;
  directions: 1 | 2;
}

/** Its parameters are the linear layer `<name>.input`, and `<name>.<direction>.weights`. */
export class Lstm {
  readonly #input: Linear;
  readonly #recurrent: Variable[] = [];
  readonly #size: number;

  constructor(parameters: Parameters, name: string, { inputs, size, directions }: LstmShape) {
    this.#size = size;
    this.#input = new Linear(parameters, `${name}.input`, inputs, directions * 4 * size);
    for (let direction = 0; direction < directions; direction++) {
      const options = { scale: Math.sqrt(1 / size) };
      this.#recurrent.push(
        parameters.create(`${name}.${direction}.weights`, 4 * size, size, options),
      );
      const forgetGates = (4 * direction + 1) * size;
      rowOf(parameters.heap, this.#input.bias.value, 0).fill(1, forgetGates, forgetGates + size);
    }
  }

  /** The weight matrices: the input's, then each direction's recurrent one. */
  get matrices(): Variable[] {
    return [this.#input.weights, ...this.#recurrent];
  }

  /** Each row's state, the directions side by side. */
  apply(graph: Graph, input: Tensor, sequences: Sequences): Variable {
    const driven = this.#input.apply(graph, input);
    const output = graph.zeros(sequences.rows, this.#recurrent.length * this.#size);
    this.#recurrent.forEach((_, direction) => {
      this.#run(graph, direction, driven, output, sequences);
    });
    return output;
  }

  #run(graph: Graph, direction: number, input: Variable, output: Variable, batch: Sequences): void {
    const { heap } = graph;
    const { lstmForward, lstmBackward } = heap.kernels;
    const size = this.#size;
    const weights = this.#recurrent[direction];
    const { rows, running, schedules } = batch;
    const count = batch.lengths.length;
    const inputOffset = direction * 4 * size * 4;
    const outputOffset = direction * size * 4;
    // These three hold step after step; the cells begin with a block of zeros.
    const gates = zeroMatrix(heap, rows, 4 * size);
    const previous = zeroMatrix(heap, rows, size);
    const cells = zeroMatrix(heap, count + rows, size);
    const state = zeroMatrix(heap, count, size);

    let done = 0;
    const steps = running.map((active, step) => {
      const first = done;
      done += active;
      return {
        active,
        first,
        gates: sliceRows(gates, first, active),
        oldCells: rowAt(cells, step === 0 ? 0 : count + first - running[step - 1]),
        newCells: rowAt(cells, count + first),
        rows: schedules[direction] + first * 4,
      };
    });

    const packed = pack(heap, transpose(weights.value));
    for (const step of steps) {
      heap.u8.copyWithin(rowAt(previous, step.first), state.at, rowAt(state, step.active));
      addProduct(heap, step.gates, sliceRows(state, 0, step.active), packed);
      // prettier-ignore
      lstmForward(
        step.gates.at, step.oldCells, step.newCells, state.at,
        input.value.at + inputOffset, input.value.step,
        output.value.at + outputOffset, output.value.step,
        step.rows, step.active, size,
      );
    }

    graph.record(() => {
      const stateGradient = zeroMatrix(heap, count, size);
      const cellGradient = zeroMatrix(heap, count, size);
      const packedBack = pack(heap, weights.value);
      for (const step of steps.toReversed()) {
        // prettier-ignore
        lstmBackward(
          step.gates.at, step.oldCells, step.newCells, stateGradient.at, cellGradient.at,
          input.gradient.at + inputOffset, input.gradient.step,
          output.gradient.at + outputOffset, output.gradient.step,
          step.rows, step.active, size,
        );
        addProduct(heap, stateGradient, step.gates, packedBack);
      }
      addProduct(heap, weights.gradient, transpose(gates), previous);
    });
  }
}
