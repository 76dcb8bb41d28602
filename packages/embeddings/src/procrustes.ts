import { rowAt, rowOf, transpose, zeroMatrix, type Heap, type Matrix } from '@ebro/tensor';
import { addToDiagonal, multiply, orthonormalize, overwrite } from './algebra.ts';
import type { RowPair } from './pairs.ts';

export interface Fit {
  /** Multiplies the source's rows from the right. */
  rotation: Matrix;
  /** The mean cosine of the pairs once it has. */
  similarity: number;
}

/** The orthogonal map that brings the pairs closest. */
export function procrustes(
  heap: Heap,
  source: Matrix,
  target: Matrix,
  pairs: readonly RowPair[],
): Fit {
  const { columns, step } = target;
  const rotation = zeroMatrix(heap, columns, columns);
  return heap.scoped(() => {
    const partners = zeroMatrix(heap, source.rows, columns);
    for (const [from, to] of pairs) {
      heap.kernels.addScaled(rowAt(partners, from), rowAt(target, to), step, 1 / pairs.length);
    }
    const covariance = multiply(heap, transpose(source), partners);
    overwrite(heap, rotation, covariance);
    // Settles the directions that a small dictionary leaves open.
    addToDiagonal(heap, rotation, 1e-7);
    orthonormalize(heap, rotation);
    let similarity = 0;
    for (let row = 0; row < columns; row++) {
      const [a, b] = [rowOf(heap, rotation, row), rowOf(heap, covariance, row)];
      for (let i = 0; i < columns; i++) similarity += a[i] * b[i];
    }
    return { rotation, similarity };
  });
}
