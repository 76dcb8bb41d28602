import { ABSENT } from '@ebro/core';
import { dot, wordsOf, type Layout, type Scorer, type Tensors } from '../layout.ts';
import { Vocabulary } from './vocabulary.ts';

/** A linear function of the mean vector is a mean too, so the model holds each word's scores. */
export function averageScorer({ scores: width }: Layout, tensors: Tensors): Scorer {
  const vocabulary = Vocabulary.load(tensors);
  const { weights } = tensors;
  return {
    score(text) {
      const rows = vocabulary.rowsOf(wordsOf(text));
      const sums = new Array<number>(width).fill(0);
      for (const row of rows) {
        for (let i = 0; i < width && row !== ABSENT; i++) sums[i] += weights[row * width + i];
      }
      return sums.map((sum) => sum / rows.length);
    },
    shares(text, direction) {
      const rows = vocabulary.rowsOf(wordsOf(text));
      return Float64Array.from(rows, (row) =>
        row === ABSENT ? 0 : dot(direction, weights, row * width) / rows.length,
      );
    },
  };
}
