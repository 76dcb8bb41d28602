import type { Heap } from './heap.ts';
import { range } from './operations.ts';

/**
 * A batch of sequences whose rows lie one sequence after another, arranged for a recurrence:
 * taken longest first, those still running at any step are a prefix.
 */
export class Sequences {
  /** Each sequence's first row. */
  readonly starts: number[] = [];
  readonly rows: number = 0;
  /** For each step, how many sequences are running. */
  readonly running: number[] = [];
  /** Forwards and backwards: the address of the rows that are read, step after step. */
  readonly schedules: readonly [number, number];

  constructor(
    heap: Heap,
    readonly lengths: readonly number[],
  ) {
    for (const length of lengths) {
      this.starts.push(this.rows);
      this.rows += length;
    }
    this.schedules = [heap.reserve(this.rows * 4), heap.reserve(this.rows * 4)];
    const order = range(lengths.length).sort((a, b) => lengths[b] - lengths[a]);
    const { i32 } = heap;
    let forwards = this.schedules[0] / 4;
    let backwards = this.schedules[1] / 4;
    for (let step = 0, count = order.length; ; step++) {
      while (count > 0 && lengths[order[count - 1]] <= step) count--;
      if (count === 0) break;
      this.running.push(count);
      for (let i = 0; i < count; i++) {
        const start = this.starts[order[i]];
        i32[forwards++] = start + step;
        i32[backwards++] = start + lengths[order[i]] - 1 - step;
      }
    }
  }
}
