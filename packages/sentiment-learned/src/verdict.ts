import type { Sentiment } from '@ebro/core';
import { dot, type Layout, type SentimentClass } from './layout.ts';

const DECIMALS = 1e4;

export function round(value: number): number {
  return Math.round(value * DECIMALS) / DECIMALS || 0;
}

/** Two sides: neutral is left out, and a strong class joins its mild one. */
function sideOf({ name, valence }: SentimentClass): SentimentClass {
  return { name: name.replace(/^strong_/, ''), valence: Math.sign(valence) };
}

/** `inputs` are the scores, the rules' features and a 1. The label is the likeliest class. */
export function judge(
  { classes, softmax }: Pick<Layout, 'classes' | 'softmax'>,
  inputs: readonly number[],
  binary = false,
): Sentiment {
  const answers = classes
    .map((one, index) => ({ ...(binary ? sideOf(one) : one), logit: dot(softmax[index], inputs) }))
    .filter(({ valence }) => !binary || valence !== 0);
  const highest = Math.max(...answers.map(({ logit }) => logit));
  const total = answers.reduce((sum, { logit }) => sum + Math.exp(logit - highest), 0);
  const probabilities = new Map<string, number>();
  let score = 0;
  for (const { name, valence, logit } of answers) {
    const probability = Math.exp(logit - highest) / total;
    probabilities.set(name, (probabilities.get(name) ?? 0) + probability);
    score += probability * valence;
  }
  const ranked = [...probabilities];
  const [label] = ranked.reduce((best, one) => (one[1] >= best[1] ? one : best));
  return {
    label,
    score: round(score),
    probabilities: Object.fromEntries(ranked.map(([name, share]) => [name, round(share)])),
  };
}
