import type { Model } from '@ebro/core';
import type { HmmConfig } from './model.ts';

/** The probability of state c after a and b. */
export type Transition = (a: number, b: number, c: number) => number;

/** How much of a context's probability goes to the shorter context, for each state that it saw. */
const NOVELTY = 4;

export function stateCounts({ config, tensors }: Model<HmmConfig>): Float64Array {
  const counts = new Float64Array(config.states);
  tensors.trigramCounts.forEach((count, i) => (counts[tensors.trigrams[3 * i + 2]] += count));
  return counts;
}

function bigramTable(model: Model<HmmConfig>): Float32Array {
  const { states, smoothing } = model.config;
  const { trigrams, trigramCounts } = model.tensors;
  const addsOne = smoothing === 'add-one';
  const table = new Float32Array(states * states);
  const seen = new Float64Array(states);
  const kinds = new Int32Array(states);
  for (let i = 0; i < trigramCounts.length; i++) {
    const b = trigrams[3 * i + 1];
    const at = b * states + trigrams[3 * i + 2];
    if (table[at] === 0) kinds[b]++;
    table[at] += trigramCounts[i];
    seen[b] += trigramCounts[i];
  }
  const unigrams = stateCounts(model);
  const total = unigrams.reduce((sum, count) => sum + count + 1, 0);
  const priors = unigrams.map((count) => (addsOne ? 1 / states : (count + 1) / total));
  for (let b = 0; b < states; b++) {
    const extra = addsOne ? states : NOVELTY * Math.max(kinds[b], 1);
    for (let c = 0, at = b * states; c < states; c++, at++) {
      table[at] = (table[at] + extra * priors[c]) / (seen[b] + extra);
    }
  }
  return table;
}

/** Witten-Bell interpolation of trigrams, bigrams and unigrams; or bigrams with one added. */
export function createTransition(model: Model<HmmConfig>): Transition {
  const { states, order } = model.config;
  const bigrams = bigramTable(model);
  if (order === 2) return (_, b, c) => bigrams[b * states + c];

  const { trigrams, trigramCounts } = model.tensors;
  const { length } = trigramCounts;
  // The trigrams of a context are neighbours; context 0 stands for those never seen.
  const contextOf = new Int32Array(states * states);
  const starts = [0];
  const totals = [0];
  const next = new Uint16Array(length);
  for (let i = 0; i < length; i++) {
    const pair = trigrams[3 * i] * states + trigrams[3 * i + 1];
    if (contextOf[pair] === 0) {
      contextOf[pair] = starts.push(i) - 1;
      totals.push(0);
    }
    totals[contextOf[pair]] += trigramCounts[i];
    next[i] = trigrams[3 * i + 2];
  }
  starts.push(length);
  const counts = new Float32Array(trigramCounts);

  return (a, b, c) => {
    const bigram = bigrams[b * states + c];
    const context = contextOf[a * states + b];
    if (context === 0) return bigram;
    let low = starts[context];
    let high = starts[context + 1] - 1;
    const extra = NOVELTY * (high + 1 - low);
    while (low < high) {
      const middle = (low + high) >> 1;
      if (next[middle] < c) low = middle + 1;
      else high = middle;
    }
    return ((next[low] === c ? counts[low] : 0) + extra * bigram) / (totals[context] + extra);
  };
}
