import type { Heap } from './heap.ts';
import { rowAt, type Matrix } from './matrix.ts';

/** The block of weights that the integer product skips when it is all zero. */
const OUTPUTS = 8;
const INPUTS = 2;

/** Where a block starts and how far apart its rows are, in floats. */
interface Block {
  at: number;
  step: number;
  strength: number;
}

/** Magnitude pruning of weight matrices, a row for each output, in whole blocks. */
export class Pruner {
  #pruned: Block[] = [];

  constructor(
    private readonly heap: Heap,
    private readonly matrices: readonly Matrix[],
  ) {}

  /**
   * Marks the weakest blocks. Every group of outputs loses the same number, so that the product's
   * loops are all of one length and the processor predicts them.
   */
  choose(sparsity: number): void {
    this.#pruned = [];
    for (const matrix of sparsity > 0 ? this.matrices : []) {
      for (let row = 0; row < matrix.rows; row += OUTPUTS) {
        const blocks = this.#blocksFrom(matrix, row).sort((a, b) => a.strength - b.strength);
        this.#pruned.push(...blocks.slice(0, Math.round(blocks.length * sparsity)));
      }
    }
  }

  /** Zeroes the marked blocks. Call it after every update. */
  apply(): void {
    const { f32 } = this.heap;
    for (const { at, step } of this.#pruned) {
      for (let i = at; i < at + OUTPUTS * step; i += step) f32[i] = f32[i + 1] = 0;
    }
  }

  #blocksFrom(matrix: Matrix, row: number): Block[] {
    const { f32 } = this.heap;
    const step = matrix.step / 4;
    return Array.from({ length: matrix.columns / INPUTS }, (_, index) => {
      const at = rowAt(matrix, row) / 4 + index * INPUTS;
      let strength = 0;
      for (let i = at; i < at + OUTPUTS * step; i += step)
        strength += f32[i] ** 2 + f32[i + 1] ** 2;
      return { at, step, strength };
    });
  }
}
