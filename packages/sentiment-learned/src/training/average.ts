import { ABSENT } from '@ebro/core';
import { range } from '@ebro/tensor';
import { wordsOf } from '../layout.ts';
import type { Learned, Lesson } from './examples.ts';
import { crossFit } from './linear.ts';
import { joinSpaces } from './spaces.ts';
import { applyWeights, trainSvm } from './svm.ts';

const COST = 10;
/** The word of this rank counts for half, or in a small vocabulary the one this far down it. */
const HALF_RANK = 300;
const HALF_SHARE = 0.015;

/**
 * Smooth inverse frequency (Arora et al., 2017), with Zipf's law for the frequencies. Function
 * words align worst, and at full weight they shift a whole language towards one class.
 */
function weightOf(rank: number, words: number): number {
  return (rank + 1) / (rank + 1 + Math.min(HALF_RANK, HALF_SHARE * words));
}

/** An SVM over the mean of a text's word vectors. */
export function learnAverage(lesson: Lesson): Learned {
  const { examples, options, random } = lesson;
  const { vocabulary, rows: count, dimensions, data } = joinSpaces(lesson, weightOf);
  const features = Uint32Array.from(range(dimensions));
  const rows = examples.map(({ text }) => {
    const found = vocabulary.rowsOf(wordsOf(text));
    const values = new Float32Array(dimensions);
    for (const row of found) {
      for (let i = 0; i < dimensions && row !== ABSENT; i++)
        values[i] += data[row * dimensions + i];
    }
    return { features, values: values.map((sum) => sum / found.length) };
  });
  const settings = { cost: options.cost ?? COST, size: dimensions, random };
  const { columns, votes, heldOut } = crossFit(lesson, rows, (cases) => [
    trainSvm(cases, settings),
  ]);
  const weights = new Float32Array(count * columns.length);
  for (let row = 0; row < count; row++) {
    const word = { features, values: data.subarray(row * dimensions, (row + 1) * dimensions) };
    columns.forEach((column, score) => {
      weights[row * columns.length + score] = applyWeights(column, word);
    });
  }
  return { tensors: { ...vocabulary.save(), weights }, votes, heldOut };
}
