import type { Sentence, Word } from '@ebro/core';
import { align, counterpartsOf } from './alignment.ts';
import { defaultColumn, tagOf, type Column } from './columns.ts';
import { mean, percent } from './rates.ts';

export interface SwitchingOptions {
  /** The labels that are languages. By default the two commonest that can be. */
  languages?: readonly string[];
  column?: Column;
  /** The forms that training or the vectors cover. */
  known?: { has(form: string): boolean };
}

/** A subset of the gold words: its size, its share of them all, and two accuracies, in percent. */
export interface SubsetScores {
  words: number;
  share: number;
  tags: number;
  language: number;
}

export interface SwitchingScores {
  languages: readonly string[];
  all: SubsetScores;
  /** The words of sentences that hold more than one language. */
  mixed: SubsetScores;
  /** Words in another language than the last word of their sentence that had one. */
  switchPoints: SubsetScores;
  /** Only with `known`. Its share is the unknown-word rate. */
  unknown?: SubsetScores;
  /** Runs of words that are not in their sentence's main language; `lengths[n]` have n words. */
  fragments: { count: number; meanLength: number; lengths: Record<number, number> };
}

/** What code-switching corpora call punctuation, names and words of no single language. */
const NO_LANGUAGE = /^(?:other|univ|ne|acro|mixed|ambiguous|undef|und|unk|fw|.*[&+].*)$/i;

/** Commonest first; on a tie, the first seen. */
function languagesOf(words: Iterable<Word>): string[] {
  const counts = new Map<string, number>();
  for (const { lang } of words) if (lang) counts.set(lang, (counts.get(lang) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([lang]) => lang);
}

/** Runs of one language. A word with no language neither joins a run nor ends it. */
function runsOf(words: readonly Word[], languages: readonly string[]): Word[][] {
  const runs: Word[][] = [];
  for (const word of words) {
    if (!languages.includes(word.lang ?? '')) continue;
    const last = runs.at(-1);
    if (last?.[0].lang === word.lang) last?.push(word);
    else runs.push([word]);
  }
  return runs;
}

function describeFragments(sizes: readonly number[]): SwitchingScores['fragments'] {
  const lengths: Record<number, number> = {};
  for (const size of sizes) lengths[size] = size in lengths ? lengths[size] + 1 : 1;
  return { count: sizes.length, meanLength: mean(sizes), lengths };
}

/** Scores tags and word languages where the gold text changes language. */
export function scoreSwitching(
  gold: readonly Sentence[],
  system: readonly Sentence[],
  { languages: asked, column = defaultColumn(gold, system), known }: SwitchingOptions = {},
): SwitchingScores {
  const words = gold.flatMap((sentence) => sentence.words);
  const languages =
    asked ??
    languagesOf(words)
      .filter((l) => !NO_LANGUAGE.test(l))
      .slice(0, 2);
  const counterparts = counterpartsOf(align(gold, system));
  const answers = new Map(
    gold.flatMap((sentence, at) => sentence.words.map((word, i) => [word, counterparts[at][i]])),
  );
  const score = (subset: readonly Word[]): SubsetScores => {
    const accuracy = (read: (word: Word) => string | undefined): number => {
      const right = subset.filter((word) => {
        const answer = answers.get(word);
        return answer && read(answer) === read(word);
      });
      return percent(right.length, subset.length);
    };
    return {
      words: subset.length,
      share: percent(subset.length, words.length),
      tags: accuracy((word) => tagOf(word, column)),
      language: accuracy(({ lang }) => lang),
    };
  };
  const mixed = gold
    .map((sentence) => ({ sentence, runs: runsOf(sentence.words, languages) }))
    .filter(({ runs }) => runs.length > 1);
  const fragmentSizes = mixed.flatMap(({ runs }) => {
    const [main] = languagesOf(runs.flat());
    return runs.filter(([{ lang }]) => lang !== main).map(({ length }) => length);
  });
  return {
    languages,
    all: score(words),
    mixed: score(mixed.flatMap(({ sentence }) => sentence.words)),
    switchPoints: score(mixed.flatMap(({ runs }) => runs.slice(1).map(([first]) => first))),
    unknown: known && score(words.filter(({ form }) => !known.has(form))),
    fragments: describeFragments(fragmentSizes),
  };
}
