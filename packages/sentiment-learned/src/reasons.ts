import { heaviestReasons, type Reason, type Sentence, type Word } from '@ebro/core';
import { dot, wordsOf, type Layout, type Scorer, type Text } from './layout.ts';
import { ruleFeatures } from './rule-features.ts';
import { round } from './verdict.ts';

/** A word is a reason if it weighs at least this share of what the heaviest does. */
const MIN_SHARE = 0.1;

/** How far each input moves the log-odds from the worse classes towards the better ones. */
function directionOf({ classes, softmax }: Layout): number[] {
  const middle = classes.reduce((sum, { valence }) => sum + valence, 0) / classes.length;
  const leanings = classes.map(({ valence }) => valence - middle);
  return softmax[0].map((_, input) =>
    softmax.reduce((sum, weights, index) => sum + leanings[index] * weights[input], 0),
  );
}

/** The rules' own account of a sentence, or with no trace its words' values in the lexicon. */
function ruleShares({ opinion, words }: Sentence): [Word, number][] {
  return (
    opinion?.trace?.contributions.map((one) => [words[one.words[0]], one.share]) ??
    words.map((word) => [word, word.polarity?.value ?? 0])
  );
}

/** Shares out what the rules' output weighed among the words that gave it. */
function addRuleShares(
  weights: Map<Word, number>,
  sentences: readonly Sentence[],
  direction: readonly number[],
): void {
  const shares = sentences.flatMap(ruleShares);
  const size = shares.reduce((sum, [, share]) => sum + Math.abs(share), 0);
  if (size === 0) return;
  const rate = Math.abs(dot(ruleFeatures(sentences), direction)) / size;
  for (const [word, share] of shares) weights.set(word, (weights.get(word) ?? 0) + rate * share);
}

/** The tokens that weighed most, each with its weight towards the better classes. */
export function reasonsOf(
  layout: Layout,
  scorer: Scorer,
  sentences: readonly Sentence[],
  text: Text,
): Reason[] {
  const words = wordsOf(text);
  if (words.length === 0) return [];
  const direction = directionOf(layout);
  const shares = scorer.shares(text, direction.slice(0, layout.scores));
  const weights = new Map(words.map((word, index) => [word, shares[index]]));
  if (layout.layers.includes('opinion')) {
    addRuleShares(weights, sentences, direction.slice(layout.scores));
  }
  const reasons = heaviestReasons(
    sentences.flatMap((sentence) => {
      const own = sentence.tokens.map(({ form, start, end }) => ({ start, end, text: form }));
      const sums = new Float64Array(own.length);
      for (const word of sentence.words) sums[word.token] += weights.get(word) ?? 0;
      return own.map((place, index) => ({ ...place, weight: round(sums[index]) }));
    }),
  );
  const least = MIN_SHARE * Math.max(...reasons.map(({ weight }) => Math.abs(weight)));
  return reasons.filter(({ weight }) => Math.abs(weight) > least);
}
