import type { Sentence } from '@ebro/core';

/** Keeps one mild word from looking as one-sided as a page of praise. */
const DAMPING = 2;

function signedLog(value: number): number {
  return Math.sign(value) * Math.log1p(Math.abs(value));
}

export function rawOf(sentences: readonly Sentence[]): number {
  return sentences.reduce((sum, { opinion }) => sum + (opinion?.raw ?? 0), 0);
}

/** What the rule engine found, in numbers near ±1 that mean the same in every language. */
export function ruleFeatures(sentences: readonly Sentence[]): number[] {
  let [size, last, praise, blame, best, worst] = [0, 0, 0, 0, 0, 0];
  for (const { opinion, words } of sentences) {
    size += Math.abs(opinion?.raw ?? 0);
    if (opinion?.raw) last = opinion.raw;
    for (const { polarity } of words) {
      if (!polarity) continue;
      praise += Math.max(0, polarity.value);
      blame += Math.max(0, -polarity.value);
      best = Math.max(best, polarity.value);
      worst = Math.min(worst, polarity.value);
    }
  }
  const raw = rawOf(sentences);
  return [
    raw / (size + DAMPING),
    signedLog(raw) / 2,
    signedLog(Math.abs(raw)) / 2,
    signedLog(last) / 2,
    (praise - blame) / (praise + blame + DAMPING),
    best / 3,
    worst / 3,
  ];
}
