import { groupBy } from '@ebro/core';
import {
  averageDuplicates,
  entryFor,
  keyOf,
  meanScore,
  type Lexicon,
  type LexiconEntry,
} from './lexicon.ts';

/** For each term and tag, the entry that each lexicon would use for it, if any. */
function align(
  lexica: readonly Lexicon[],
): { entry: LexiconEntry; found: (LexiconEntry | undefined)[] }[] {
  const indexes = lexica.map(({ entries }) => groupBy(entries, ({ term }) => term));
  const all = lexica.flatMap(({ entries }) => entries);
  return Array.from(groupBy(all, keyOf).values(), ([entry]) => ({
    entry,
    found: indexes.map((index) => {
      const entries = index.get(entry.term);
      return entries && entryFor(entries, entry.upos ?? 'any');
    }),
  }));
}

/** Each term and tag gets the mean of the lexica that have it, in one language or in several. */
export function mergeLexica(lexica: readonly Lexicon[]): Lexicon {
  if (lexica.length === 1) return lexica[0];
  return {
    entries: align(lexica).map(({ entry, found }) => ({
      ...entry,
      score: meanScore(found.filter((other) => other !== undefined)),
    })),
    affixes: lexica.flatMap(({ affixes }) => affixes),
  };
}

export interface FalseFriend {
  term: string;
  upos?: string;
  /** One for each lexicon, in order; undefined where it lacks the term. */
  scores: (number | undefined)[];
}

/** Terms that are positive in one lexicon and negative in another. */
export function falseFriends(lexica: readonly Lexicon[]): FalseFriend[] {
  return align(lexica)
    .map(({ entry: { term, upos }, found }) => ({ term, upos, scores: found.map((e) => e?.score) }))
    .filter(({ scores }) => scores.some((s = 0) => s > 0) && scores.some((s = 0) => s < 0));
}

/** `top` replaces what `base` says of its terms: under one tag, or under all if it names none. */
export function overlay(base: Lexicon, top: Lexicon): Lexicon {
  if (top.entries.length + top.affixes.length === 0) return base;
  if (base.entries.length + base.affixes.length === 0) return top;
  const replaced = new Set(top.entries.map(keyOf));
  const kept = base.entries.filter((e) => !replaced.has(e.term) && !replaced.has(keyOf(e)));
  return { entries: top.entries.concat(kept), affixes: top.affixes.concat(base.affixes) };
}

/** A word and one of its translations. */
export type WordPair = [source: string, target: string];

/**
 * Each translation takes the mean score of its sources, and keeps their tag. Terms with no
 * translation are dropped, and so are affixes, which belong to the source language.
 */
export function translateLexicon({ entries }: Lexicon, pairs: readonly WordPair[]): Lexicon {
  const translations = groupBy(pairs, ([source]) => source);
  const translated = entries.flatMap((entry) => {
    const targets = new Set(translations.get(entry.term)?.map(([, target]) => target));
    return Array.from(targets, (term) => ({ ...entry, term }));
  });
  return { entries: averageDuplicates(translated), affixes: [] };
}
