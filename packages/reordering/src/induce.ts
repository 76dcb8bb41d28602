// Atrio's (2018) three criteria. They compare the frequencies of tag sequences in two texts, and so
// need no alignment of words or sentences.
import * as z from 'zod';
import { checkOptions, EbroError, type Sentence } from '@ebro/core';
import { DIRECTIONS, permutationOf, type Rule } from './rules.ts';
import { tagNumber, UNIVERSAL_TAGS } from './tags.ts';

const inductionOptions = z.strictObject({
  maxLength: z.int().min(2).max(8).default(5),
  maxPercentile: z.number().min(0).max(100).default(48),
  maxGap: z.number().min(0).max(100).default(68),
  repeats: z.enum(DIRECTIONS).default('left-to-right'),
  fuseVerbs: z.boolean().default(true),
});

export type InductionOptions = z.input<typeof inductionOptions>;

interface Ranked {
  tags: string[];
  count: number;
  /** The share of the different sequences that come before it, commonest first. */
  percentile: number;
}

/** A run of verbs and auxiliaries counts as one word, which is a verb if any of them is. */
function fuseVerbRuns(tags: readonly string[]): string[] {
  const isVerbal = (tag?: string): boolean => tag === 'VERB' || tag === 'AUX';
  const fused: string[] = [];
  for (const tag of tags) {
    if (!isVerbal(tag) || !isVerbal(fused.at(-1))) fused.push(tag);
    else if (tag === 'VERB') fused[fused.length - 1] = tag;
  }
  return fused;
}

function tagsOf(sentences: readonly Sentence[], side: string, fuseVerbs: boolean): string[][] {
  if (sentences.length === 0) {
    throw new EbroError('training', `the text ${side} is empty`, 'Check the file and its format');
  }
  return sentences.map(({ words }) => {
    const tags = words.map(({ form, upos }) => {
      if (tagNumber(upos) > 0) return UNIVERSAL_TAGS[tagNumber(upos) - 1];
      const reason = `${JSON.stringify(form)} in the text ${side} has no universal tag`;
      throw new EbroError('training', reason, 'Tag the text first');
    });
    return fuseVerbs ? fuseVerbRuns(tags) : tags;
  });
}

/** Commonest first; equally common ones in the order of their first appearance. */
function rankSequences(sentences: readonly string[][], length: number): Map<string, Ranked> {
  const counts = new Map<string, number>();
  for (const tags of sentences) {
    for (let start = 0; start + length <= tags.length; start++) {
      const key = tags.slice(start, start + length).join(' ');
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return new Map(
    [...counts]
      .sort(([, a], [, b]) => b - a)
      .map(([key, count], rank) => {
        return [key, { tags: key.split(' '), count, percentile: (100 * rank) / counts.size }];
      }),
  );
}

function bagOf(tags: readonly string[]): string {
  return tags.toSorted().join(' ');
}

/** Rules that make the word order of `text` more like that of `toward`. Both must be tagged. */
export function induceRules(
  text: readonly Sentence[],
  toward: readonly Sentence[],
  options: InductionOptions = {},
): Rule[] {
  const { maxLength, maxPercentile, maxGap, repeats, fuseVerbs } = checkOptions(
    'reordering',
    inductionOptions,
    options,
  );
  const ownTags = tagsOf(text, 'to reorder', fuseVerbs);
  const otherTags = tagsOf(toward, 'to imitate', fuseVerbs);
  const rules: Rule[] = [];
  for (let length = maxLength; length >= 2; length--) {
    const others = rankSequences(otherTags, length);
    const commonest = new Map([...others.values()].reverse().map((one) => [bagOf(one.tags), one]));
    for (const [key, { tags, percentile }] of rankSequences(ownTags, length)) {
      const best = commonest.get(bagOf(tags));
      // The criteria in turn: another order is commoner there, the pattern is common, and the
      // two are about as common as each other.
      if (!best || best.count === others.get(key)?.count) continue;
      if (percentile >= maxPercentile) break;
      if (Math.abs(percentile - best.percentile) > maxGap) continue;
      rules.push({ pattern: tags, permutation: permutationOf(tags, best.tags, repeats) });
    }
  }
  return rules;
}
