import type { Graph, Tensor, Variable } from './graph.ts';
import { addProduct, rowAt, sliceRows, transpose, type Matrix } from './matrix.ts';

function bytesOf({ rows, step }: Matrix): number {
  return rows * step;
}

/** A view of some rows, which shares their gradient. */
export function slice({ value, gradient }: Variable, from: number, rows: number): Variable {
  return { value: sliceRows(value, from, rows), gradient: sliceRows(gradient, from, rows) };
}

/** A·Bᵀ: every row of `a` against every row of `b`. */
export function dots(graph: Graph, a: Tensor, b: Tensor): Variable {
  const { heap } = graph;
  const out = graph.zeros(a.value.rows, b.value.rows);
  addProduct(heap, out.value, a.value, transpose(b.value));
  graph.record(() => {
    if (a.gradient) addProduct(heap, a.gradient, out.gradient, b.value);
    if (b.gradient) addProduct(heap, b.gradient, transpose(out.gradient), a.value);
  });
  return out;
}

/** In place, adds row `from[i]` of `source` to row `to[i]` of `target`, for each i. */
export function addRows(
  graph: Graph,
  target: Variable,
  to: readonly number[],
  source: Tensor,
  from: readonly number[],
): void {
  const { addScaled } = graph.heap.kernels;
  const { value, gradient, touched } = source;
  for (let i = 0; i < to.length; i++) {
    addScaled(rowAt(target.value, to[i]), rowAt(value, from[i]), value.step, 1);
  }
  if (!gradient) return;
  graph.record(() => {
    for (let i = 0; i < to.length; i++) {
      addScaled(rowAt(gradient, from[i]), rowAt(target.gradient, to[i]), value.step, 1);
      touched?.add(from[i]);
    }
  });
}

export function range(count: number): number[] {
  const numbers = new Array<number>(count);
  for (let i = 0; i < count; i++) numbers[i] = i;
  return numbers;
}

/** The given rows, in that order: an embedding look-up. */
export function gather(graph: Graph, source: Tensor, rows: readonly number[]): Variable {
  const out = graph.zeros(rows.length, source.value.columns);
  addRows(graph, out, range(rows.length), source, rows);
  return out;
}

export function add(graph: Graph, a: Variable, b: Variable): Variable {
  const { addScaled } = graph.heap.kernels;
  const out = graph.zeros(a.value.rows, a.value.columns);
  const bytes = bytesOf(out.value);
  for (const term of [a, b]) addScaled(out.value.at, term.value.at, bytes, 1);
  graph.record(() => {
    for (const term of [a, b]) addScaled(term.gradient.at, out.gradient.at, bytes, 1);
  });
  return out;
}

export function relu(graph: Graph, { value, gradient }: Variable): Variable {
  const { addWherePositive } = graph.heap.kernels;
  const out = graph.zeros(value.rows, value.columns);
  addWherePositive(out.value.at, value.at, value.at, bytesOf(value));
  graph.record(() => {
    addWherePositive(gradient.at, out.gradient.at, value.at, bytesOf(value));
  });
  return out;
}

export function dropout(graph: Graph, input: Variable, rate: number): Variable {
  if (!graph.random || rate === 0) return input;
  const { addDropped } = graph.heap.kernels;
  const { value, gradient } = input;
  const seed = (graph.random() * 2 ** 32) | 0;
  const out = graph.zeros(value.rows, value.columns);
  addDropped(out.value.at, value.at, bytesOf(value), rate, seed);
  graph.record(() => {
    addDropped(gradient.at, out.gradient.at, bytesOf(value), rate, seed);
  });
  return out;
}
