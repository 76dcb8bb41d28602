import { KeyTable } from '@ebro/core';
import { createFeatures, LETTERS, WORDS } from '../scorers/features.ts';
import type { Learned, Lesson } from './examples.ts';
import { crossFit } from './linear.ts';
import { trainSvm, type Case, type Row } from './svm.ts';

const COST = 1;
/** A word has many more n-grams of letters than of words, so each counts for less. */
const LETTER_SHARE = 0.4;
/** Brings the scores of naive Bayes to about the size of the SVM's. */
const BAYES_SCALE = 0.2;
/** Past this many features, a model leaves out those that only one text has. */
const MANY_FEATURES = 100_000;

interface Counted {
  /** Each feature's key and how many texts have it. The first two stand for unseen features. */
  keys: number[];
  texts: number[];
  rows: Row[];
}

function countFeatures({ examples, layers }: Lesson): Counted {
  const keys = [WORDS, LETTERS];
  const texts = [1, 1];
  const counts = [0, 0];
  const numbers = new Map<number, number>();
  const features = createFeatures((key) => {
    const known = numbers.get(key | 0);
    if (known !== undefined) return known;
    numbers.set(key | 0, keys.length);
    texts.push(0);
    counts.push(0);
    return keys.push(key) - 1;
  }, layers);
  const rows = examples.map(({ text }) => {
    const found: number[] = [];
    features(text, (feature) => {
      if (counts[feature]++ === 0) found.push(feature);
    });
    const values = new Float32Array(found.length);
    found.forEach((feature, index) => {
      values[index] = counts[feature];
      counts[feature] = 0;
      texts[feature]++;
    });
    return { features: new Uint32Array(found), values };
  });
  return { keys, texts, rows };
}

/** From counts to the values that the scorer computes. */
function weighCounts({ features, values }: Row, rarities: Float32Array): void {
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    values[i] = Math.sqrt(values[i]) * rarities[features[i]];
    squares += values[i] * values[i];
  }
  const length = Math.sqrt(squares);
  for (let i = 0; i < values.length; i++) values[i] /= length;
}

/** Naive Bayes: the log of how much commoner each feature is on one side than on the other. */
function logRatios(cases: readonly Case[], size: number): Float32Array {
  const counts = new Float32Array(2 * size);
  const totals = [1, 1];
  for (const { features, side } of cases) {
    const column = side > 0 ? 1 : 0;
    for (let i = 0; i < features.length; i++) counts[2 * features[i] + column]++;
    totals[column] += features.length;
  }
  // The smoothing follows each side's size, so a feature that was never seen says nothing.
  const prior = 2 / (totals[0] + totals[1]);
  const ratios = new Float32Array(size);
  for (let i = 0; i < size; i++) {
    ratios[i] = Math.log(
      (counts[2 * i + 1] / totals[1] + prior) / (counts[2 * i] / totals[0] + prior),
    );
  }
  return ratios;
}

/** Two scores for each class: an SVM's, and that of naive Bayes, which needs fewer texts. */
export function learnNgrams(lesson: Lesson): Learned {
  const { examples, random, options } = lesson;
  const { keys, texts, rows } = countFeatures(lesson);
  const rarities = Float32Array.from(keys, (key, feature) => {
    const rarity = 1 + Math.log((1 + examples.length) / (1 + texts[feature]));
    return key & LETTERS ? rarity * LETTER_SHARE : rarity;
  });
  for (const row of rows) weighCounts(row, rarities);
  const settings = { cost: options.cost ?? COST, size: keys.length, random };
  const { columns, votes, heldOut } = crossFit(lesson, rows, (cases) => [
    trainSvm(cases, settings),
    logRatios(cases, keys.length).map((ratio) => ratio * BAYES_SCALE),
  ]);

  const least = keys.length > MANY_FEATURES ? 2 : 1;
  const kept = [...keys.keys()].filter((feature) => feature <= LETTERS || texts[feature] >= least);
  const weights = new Float32Array(kept.length * columns.length);
  columns.forEach((column, score) => {
    kept.forEach((feature, row) => (weights[row * columns.length + score] = column[feature]));
  });
  const table = KeyTable.build(new Map(kept.map((feature, row) => [keys[feature], row])));
  const tensors = {
    ...table.save('features'),
    rarities: Float32Array.from(kept, (feature) => rarities[feature]),
    weights,
  };
  return { tensors, votes, heldOut };
}
