import type { Reading } from '@ebro/core';
import type { FormLexicon } from './lexicon.ts';

function tagOf({ xpos, upos, feats }: Reading): string {
  return xpos ?? `${upos ?? ''}|${feats ?? ''}`;
}

function tagsOf(readings: readonly Reading[]): string[] {
  return [...new Set(readings.map(tagOf))];
}

function classOf(readings: readonly Reading[]): string {
  return tagsOf(readings).sort().join(' ');
}

/**
 * An external lexicon has no frequencies. This puts each form's tags in the order that is commonest
 * in `corpus` among forms with the same set of tags, its ambiguity class.
 */
export function orderByAmbiguityClass(external: FormLexicon, corpus: FormLexicon): FormLexicon {
  const votes = new Map<string, number>();
  const winners = new Map<string, string[]>();
  for (const readings of corpus.values()) {
    const order = tagsOf(readings);
    if (order.length < 2) continue;
    const count = (votes.get(order.join(' ')) ?? 0) + 1;
    votes.set(order.join(' '), count);
    const leader = winners.get(classOf(readings))?.join(' ') ?? '';
    if (count > (votes.get(leader) ?? 0)) winners.set(classOf(readings), order);
  }
  const ordered = new Map(external);
  for (const [form, readings] of external) {
    const order = readings.length > 1 ? winners.get(classOf(readings)) : undefined;
    const rank = (reading: Reading): number => order?.indexOf(tagOf(reading)) ?? 0;
    if (order)
      ordered.set(
        form,
        readings.toSorted((a, b) => rank(a) - rank(b)),
      );
  }
  return ordered;
}

export interface Ambiguity {
  /** At index n, how many have n tags. Those with none are unknown. */
  byTagCount: number[];
  /** Over those that are known. */
  meanTags: number;
}

/** By form; or by running word, given a text's words. */
export function describeAmbiguity(
  lexicon: FormLexicon,
  words: Iterable<string> = lexicon.keys(),
): Ambiguity {
  const byTagCount = [0];
  let known = 0;
  let tags = 0;
  for (const word of words) {
    const { length } = tagsOf(lexicon.get(word) ?? []);
    while (byTagCount.length <= length) byTagCount.push(0);
    byTagCount[length]++;
    known += Math.sign(length);
    tags += length;
  }
  return { byTagCount, meanTags: known === 0 ? 0 : tags / known };
}
