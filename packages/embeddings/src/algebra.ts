import type { Random, WordVectors } from '@ebro/core';
import {
  addProduct,
  rowAt,
  rowOf,
  transpose,
  writeMatrix,
  zeroMatrix,
  type Heap,
  type Matrix,
  type Operand,
} from '@ebro/tensor';

const MAX_POLAR_STEPS = 60;
const SUBSPACE_STEPS = 30;

export function load(heap: Heap, { words, dimensions, data }: WordVectors): Matrix {
  return writeMatrix(heap, zeroMatrix(heap, words.length, dimensions), data);
}

export function multiply(heap: Heap, a: Operand, b: Operand): Matrix {
  const product = zeroMatrix(heap, a.rows, b.columns);
  addProduct(heap, product, a, b);
  return product;
}

export function pickRows(heap: Heap, matrix: Matrix, rows: readonly number[]): Matrix {
  const picked = zeroMatrix(heap, rows.length, matrix.columns);
  rows.forEach((row, place) => {
    heap.u8.copyWithin(rowAt(picked, place), rowAt(matrix, row), rowAt(matrix, row + 1));
  });
  return picked;
}

export function overwrite(heap: Heap, to: Matrix, from: Matrix): void {
  heap.u8.copyWithin(to.at, from.at, rowAt(from, from.rows));
}

/** Leaves a vector of zeros alone. */
function scaleToUnit(values: Float32Array): void {
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += values[i] * values[i];
  const scale = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  for (let i = 0; i < values.length; i++) values[i] *= scale;
}

export function unitRows(heap: Heap, matrix: Matrix): Matrix {
  for (let row = 0; row < matrix.rows; row++) scaleToUnit(rowOf(heap, matrix, row));
  return matrix;
}

/** In place: unit length, the mean taken away, and unit length again (Artetxe et al., 2018). */
export function normalize(heap: Heap, matrix: Matrix): Matrix {
  const { rows, step } = unitRows(heap, matrix);
  const mean = heap.zeros(step);
  const { addScaled } = heap.kernels;
  for (let row = 0; row < rows; row++) addScaled(mean, rowAt(matrix, row), step, 1 / rows);
  for (let row = 0; row < rows; row++) addScaled(rowAt(matrix, row), mean, step, -1);
  return unitRows(heap, matrix);
}

export function addToDiagonal(heap: Heap, matrix: Matrix, amount: number): void {
  for (let i = 0; i < matrix.columns; i++) heap.f32[rowAt(matrix, i) / 4 + i] += amount;
}

/**
 * In place, the nearest matrix with orthonormal columns: UVᵀ, where the matrix is USVᵀ. The
 * Newton-Schulz iteration needs only products, and so is far quicker here than a decomposition.
 */
export function orthonormalize(heap: Heap, matrix: Matrix): Matrix {
  const { addScaled, sumOfSquares } = heap.kernels;
  const bytes = matrix.rows * matrix.step;
  scaleToUnit(heap.f32.subarray(matrix.at / 4, (matrix.at + bytes) / 4));
  for (let step = 0, error = Infinity; step < MAX_POLAR_STEPS && error > 1e-4; step++) {
    error = heap.scoped(() => {
      const excess = multiply(heap, transpose(matrix), matrix);
      addToDiagonal(heap, excess, -1);
      addScaled(matrix.at, multiply(heap, matrix, excess).at, bytes, -0.5);
      return sumOfSquares(excess.at, excess.rows * excess.step);
    });
  }
  return matrix;
}

/** The rows in a basis of the `count` directions along which they vary most. */
export function reduce(heap: Heap, matrix: Matrix, count: number, random: Random): Matrix {
  const scatter = multiply(heap, transpose(matrix), matrix);
  const start = Float32Array.from({ length: matrix.columns * count }, () => random() - 0.5);
  let basis = writeMatrix(heap, zeroMatrix(heap, matrix.columns, count), start);
  for (let step = 0; step < SUBSPACE_STEPS; step++) {
    basis = orthonormalize(heap, multiply(heap, scatter, basis));
  }
  return multiply(heap, matrix, basis);
}
