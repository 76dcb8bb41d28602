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
  const table = new Float32Array(states * states);
  trigramCounts.forEach((n, i) => (table[trigrams[3 * i + 1] * states + trigrams[3 * i + 2]] += n));
  const unigrams = stateCounts(model);
  const total = unigrams.reduce((sum, count) => sum + count + 1, 0);
  for (let at = 0; at < table.length; at += states) {
    let seen = 0;
    let kinds = 0;
    for (let c = 0; c < states; c++) {
      seen += table[at + c];
      kinds += Math.sign(table[at + c]);
    }
    const extra = smoothing === 'add-one' ? states : NOVELTY * Math.max(kinds, 1);
    for (let c = 0; c < states; c++) {
      const prior = smoothing === 'add-one' ? 1 / states : (unigrams[c] + 1) / total;
      table[at + c] = (table[at + c] + extra * prior) / (seen + extra);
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
  const counts = Float32Array.from(trigramCounts);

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
