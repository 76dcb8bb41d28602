import { definePlugin, type Passage, type Reason, type Sentence, type Sentiment } from '@ebro/core';
import * as z from 'zod';
import { readRuleSet, ruleOptions, type RuleSet } from './rule-set.ts';

/** Keeps one mild word from scoring as high as a page of praise. */
const DAMPING = 1.5;
const DECIMALS = 1e4;

function round(value: number): number {
  return Math.round(value * DECIMALS) / DECIMALS || 0;
}

/**
 * A sentence weighs 1 + ending × (its start ÷ the document's length)². Sums of score × start²
 * and of length add up over passages, so no passage needs to know where the document ends.
 */
function tallyOf({ sentences, offset, text }: Passage): number[] {
  let [sum, size, lateSum, lateSize] = [0, 0, 0, 0];
  for (const { opinion, start } of sentences) {
    const raw = opinion?.raw ?? 0;
    const lateness = (offset + Math.min(start - sentences[0].start, text.length)) ** 2;
    sum += raw;
    size += Math.abs(raw);
    lateSum += raw * lateness;
    lateSize += Math.abs(raw) * lateness;
  }
  return [sum, size, lateSum, lateSize, text.length];
}

function conclude(
  [sum = 0, size = 0, lateSum = 0, lateSize = 0, length = 0]: readonly number[],
  { neutral, tie, ending }: RuleSet['verdict'],
  binary: boolean,
): Sentiment {
  const extra = length > 0 ? ending / length ** 2 : 0;
  const total = round(sum + extra * lateSum);
  const leaning = total === 0 ? tie : total > 0 ? 'positive' : 'negative';
  return {
    label: binary || Math.abs(total) > neutral ? leaning : 'neutral',
    score: round(total / (size + extra * lateSize + DAMPING)),
    raw: round(sum),
  };
}

/** With no trace, the sentence as a whole is the reason. */
function reasonsOf({ opinion, start, end, text }: Sentence): Reason[] {
  if (!opinion?.trace)
    return opinion?.raw ? [{ start, end, text, weight: round(opinion.raw) }] : [];
  const { contributions, changes } = opinion.trace;
  return contributions
    .filter(({ share }) => share !== 0)
    .map(({ words, share, ...place }) => {
      const modifiers = changes
        .filter(({ scope, trigger }) => scope.includes(words[0]) && !words.includes(trigger))
        .map((change) => change.text);
      return {
        start: place.start,
        end: place.end,
        text: place.text,
        weight: round(share),
        ...(modifiers.length > 0 && { modifiers: [...new Set(modifiers)] }),
      };
    });
}

/** Sums the sentences' opinions into a label and a score for the document. */
export const verdict = definePlugin({
  name: 'verdict',
  requires: ['opinion'],
  provides: ['sentiment'],
  options: ruleOptions.extend({ binary: z.boolean().default(false) }),
  async load(context) {
    const { binary, explain } = context.options;
    const settings = (await readRuleSet(context, context.options)).verdict;
    return {
      process(passages) {
        for (const passage of passages) passage.tally = tallyOf(passage);
      },
      conclude: (tally) => conclude(tally, settings, binary),
      ...(explain && { explain: ({ sentences }: Passage) => sentences.flatMap(reasonsOf) }),
    };
  },
});
