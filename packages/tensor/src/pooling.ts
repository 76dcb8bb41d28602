import type { Graph, Variable } from './graph.ts';
import { rowAt } from './matrix.ts';

/** Each column's maximum over each run of rows. The runs are `lengths` long, and none is empty. */
export function maxPool(graph: Graph, input: Variable, lengths: readonly number[]): Variable {
  const { heap } = graph;
  const { columns } = input.value;
  const out = graph.zeros(lengths.length, columns);
  const sources = new Int32Array(lengths.length * columns);
  let row = 0;
  lengths.forEach((length, run) => {
    const { f32 } = heap;
    const best = rowAt(out.value, run) / 4;
    f32.fill(-Infinity, best, best + columns);
    for (const end = row + length; row < end; row++) {
      const values = rowAt(input.value, row) / 4;
      for (let i = 0; i < columns; i++) {
        if (f32[values + i] <= f32[best + i]) continue;
        f32[best + i] = f32[values + i];
        sources[run * columns + i] = row;
      }
    }
  });
  graph.record(() => {
    const { f32 } = heap;
    sources.forEach((source, at) => {
      const column = at % columns;
      const slope = f32[rowAt(out.gradient, (at - column) / columns) / 4 + column];
      f32[rowAt(input.gradient, source) / 4 + column] += slope;
    });
  });
  return out;
}
