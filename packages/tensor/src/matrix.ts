import { roundUp, type Heap } from './heap.ts';

/** Numbers in a heap, row after row. A row takes `step` bytes: a multiple of 8 numbers. */
export interface Matrix {
  readonly at: number;
  readonly rows: number;
  readonly columns: number;
  readonly step: number;
}

/** A matrix of floats as an operand: read as it is, or transposed. */
export interface Operand extends Matrix {
  readonly columnStep?: number;
}

/** A right operand in the kernel's layout, for several products to share. */
export interface Packed {
  readonly at: number;
  readonly depth: number;
  readonly columns: number;
}

export function zeroMatrix(heap: Heap, rows: number, columns: number): Matrix {
  const step = roundUp(columns, 8) * 4;
  return { at: heap.zeros(rows * step), rows, columns, step };
}

export function rowAt(matrix: Matrix, row: number): number {
  return matrix.at + row * matrix.step;
}

export function sliceRows(matrix: Matrix, from: number, rows: number): Matrix {
  return { at: rowAt(matrix, from), rows, columns: matrix.columns, step: matrix.step };
}

/** A view of a row of floats, good until the heap next allocates. */
export function rowOf(heap: Heap, matrix: Matrix, row: number): Float32Array {
  const start = rowAt(matrix, row) / 4;
  return heap.f32.subarray(start, start + matrix.columns);
}

export function writeMatrix(heap: Heap, matrix: Matrix, values: Float32Array): Matrix {
  const { rows, columns } = matrix;
  for (let row = 0; row < rows; row++) {
    heap.f32.set(values.subarray(row * columns, (row + 1) * columns), rowAt(matrix, row) / 4);
  }
  return matrix;
}

export function readMatrix(heap: Heap, matrix: Matrix): Float32Array {
  const values = new Float32Array(matrix.rows * matrix.columns);
  for (let row = 0; row < matrix.rows; row++) {
    values.set(rowOf(heap, matrix, row), row * matrix.columns);
  }
  return values;
}

export function transpose({ at, rows, columns, step }: Matrix): Operand {
  return { at, rows: columns, columns: rows, step: 4, columnStep: step };
}

export function pack(heap: Heap, { at, rows, columns, step, columnStep = 4 }: Operand): Packed {
  const panels = heap.reserve(rows * roundUp(columns, 8) * 4);
  heap.kernels.pack(panels, at, step, columnStep, rows, columns);
  return { at: panels, depth: rows, columns };
}

/** C += A·B. */
export function addProduct(heap: Heap, c: Matrix, a: Operand, b: Operand | Packed): void {
  const { top } = heap;
  const { at, columns, depth } = 'depth' in b ? b : pack(heap, b);
  heap.kernels.product(c.at, c.step, a.at, a.step, a.columnStep ?? 4, at, a.rows, columns, depth);
  heap.top = top;
}
