import { groupBy } from '@ebro/core';

/** A word or phrase with its polarity. */
export interface LexiconEntry {
  /** As `normalizeTerm` writes it. The words of a phrase are separated by one space. */
  term: string;
  /** From −5 to 5. Zero silences the term. */
  score: number;
  /** With no tag, the entry fits any. */
  upos?: string;
}

/** Derives unlisted words from listed ones. In a pattern, `*` stands for the stem. */
export interface Affix {
  patterns: string[];
  bases: string[];
  factor: number;
  /** The tags that the derived word may have; any, when empty. */
  upos: string[];
}

export interface Lexicon {
  entries: LexiconEntry[];
  affixes: Affix[];
}

export const LEXICON_VERSION = 1;
export const MAX_SCORE = 5;

export function keyOf({ term, upos }: Pick<LexiconEntry, 'term' | 'upos'>): string {
  return upos ? `${term}\t${upos}` : term;
}

export function meanScore(entries: readonly LexiconEntry[]): number {
  return entries.reduce((sum, { score }) => sum + score, 0) / entries.length;
}

/** One entry for each term and tag, with the mean of its scores. */
export function averageDuplicates(entries: readonly LexiconEntry[]): LexiconEntry[] {
  return Array.from(groupBy(entries, keyOf).values(), (group) =>
    group.length === 1 ? group[0] : { ...group[0], score: meanScore(group) },
  );
}

/** The entry for this tag, or else the one for any tag. An untagged word takes any entry. */
export function entryFor(
  entries: readonly LexiconEntry[],
  upos: string | undefined,
): LexiconEntry | undefined {
  let general: LexiconEntry | undefined;
  for (const entry of entries) {
    if (entry.upos === upos) return entry;
    if (entry.upos === undefined || upos === undefined) general ??= entry;
  }
  return general;
}

/** The lexicon in Ebro's TSV format, sorted by term. */
export function formatLexicon({ entries, affixes }: Lexicon): string {
  const quote = (term: string): string =>
    term.includes('"') ? `"${term.replaceAll('"', '""')}"` : term;
  const rows = [
    [`# ebro-lexicon ${LEXICON_VERSION}`],
    ...affixes.map(({ patterns, bases, factor, upos }) => {
      return ['@affix', patterns.join(' '), bases.join(' '), factor, upos.join(' ')];
    }),
    ...entries
      .toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
      .map(({ term, score, upos = '' }) => [quote(term), Number(score.toFixed(4)), upos]),
  ];
  return rows.map((row) => `${row.join('\t').trimEnd()}\n`).join('');
}

export interface LexiconSummary {
  entries: number;
  positive: number;
  negative: number;
  neutral: number;
  phrases: number;
  /** Entries for each tag; those for any tag are under `any`. */
  upos: Record<string, number>;
}

export function describeLexicon({ entries }: Lexicon): LexiconSummary {
  const count = (test: (entry: LexiconEntry) => boolean): number => entries.filter(test).length;
  const tags = [...groupBy(entries, ({ upos }) => upos ?? 'any')];
  return {
    entries: entries.length,
    positive: count(({ score }) => score > 0),
    negative: count(({ score }) => score < 0),
    neutral: count(({ score }) => score === 0),
    phrases: count(({ term }) => term.includes(' ')),
    upos: Object.fromEntries(tags.map(([tag, group]) => [tag, group.length] as const).sort()),
  };
}
