// Cross-domain similarity local scaling (Conneau et al., 2017): twice the cosine, less each word's
// mean cosine with its nearest words in the other space. It holds back hubs, which are near to all.
import {
  addProduct,
  pack,
  rowOf,
  sliceRows,
  transpose,
  zeroMatrix,
  type Heap,
  type Matrix,
} from '@ebro/tensor';
import type { RowPair } from './pairs.ts';

const NEIGHBOURS = 10;
const BLOCK_ROWS = 128;

/** Visits each row of A·Bᵀ, holding only a block of them at once. */
export function eachSimilarity(
  heap: Heap,
  a: Matrix,
  b: Matrix,
  visit: (scores: Float32Array, row: number) => void,
): void {
  heap.scoped(() => {
    const packed = pack(heap, transpose(b));
    for (let first = 0; first < a.rows; first += BLOCK_ROWS) {
      heap.scoped(() => {
        const block = zeroMatrix(heap, Math.min(BLOCK_ROWS, a.rows - first), b.rows);
        addProduct(heap, block, sliceRows(a, first, block.rows), packed);
        for (let row = 0; row < block.rows; row++) visit(rowOf(heap, block, row), first + row);
      });
    }
  });
}

/** For each of several words, its highest scores in ascending order. */
class Nearest {
  readonly #scores: Float32Array;
  /** What a score must beat to count. */
  readonly least: Float32Array;

  constructor(
    words: number,
    private readonly size: number,
  ) {
    this.#scores = new Float32Array(words * size).fill(-1);
    this.least = new Float32Array(words).fill(-1);
  }

  add(word: number, score: number): void {
    const scores = this.#scores;
    const first = word * this.size;
    let at = first;
    for (; at + 1 < first + this.size && scores[at + 1] < score; at++) scores[at] = scores[at + 1];
    scores[at] = score;
    this.least[word] = scores[first];
  }

  means(): Float32Array {
    const means = new Float32Array(this.least.length);
    for (let at = 0; at < this.#scores.length; at++) {
      means[Math.floor(at / this.size)] += this.#scores[at] / this.size;
    }
    return means;
  }
}

/** What CSLS takes away for each row of `a`, and for each row of `b`. */
export function hubness(heap: Heap, a: Matrix, b: Matrix): [Float32Array, Float32Array] {
  const ofA = new Nearest(a.rows, Math.min(NEIGHBOURS, b.rows));
  const ofB = new Nearest(b.rows, Math.min(NEIGHBOURS, a.rows));
  eachSimilarity(heap, a, b, (scores, row) => {
    const [leastOfA, leastOfB] = [ofA.least, ofB.least];
    for (let column = 0; column < scores.length; column++) {
      const score = scores[column];
      if (score > leastOfA[row]) ofA.add(row, score);
      if (score > leastOfB[column]) ofB.add(column, score);
    }
  });
  return [ofA.means(), ofB.means()];
}

/** Each row's best match in the other matrix; or with `mutual`, only those that are returned. */
export function matchRows(heap: Heap, a: Matrix, b: Matrix, mutual = false): RowPair[] {
  const [hubsOfA, hubsOfB] = hubness(heap, a, b);
  const forward: RowPair[] = [];
  const backward = new Int32Array(b.rows);
  const bestOfB = new Float32Array(b.rows).fill(-Infinity);
  eachSimilarity(heap, a, b, (scores, row) => {
    const own = hubsOfA[row];
    let best = -Infinity;
    let match = 0;
    for (let column = 0; column < scores.length; column++) {
      const score = 2 * scores[column] - own - hubsOfB[column];
      if (score > best) {
        best = score;
        match = column;
      }
      if (score > bestOfB[column]) {
        bestOfB[column] = score;
        backward[column] = row;
      }
    }
    forward.push([row, match]);
  });
  if (mutual) return forward.filter(([row, column]) => backward[column] === row);
  return forward.concat(Array.from(backward, (row, column) => [row, column]));
}
