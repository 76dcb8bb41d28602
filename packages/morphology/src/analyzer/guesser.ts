// Readings for a word's ending, learned from rare words.
import { groupBy, hashText, type Model, type Reading } from '@ebro/core';
import { Inventory, rankGroups, weightOf } from '../collections.ts';
import { applyEdit, deriveEdit, fold } from '../edit.ts';
import { openTable, packTable } from '../hash-table.ts';
import type { AnalyzerModel, Guess } from './model.ts';

const MAX_SUFFIX_LENGTH = 6;
const MIN_STEM_LENGTH = 2;
/** How many words a suffix needs, and the share of them that a lemma and category need. */
const MIN_WEIGHT = 8;
const MIN_SHARE = 0.04;

export interface Sample {
  form: string;
  lemma: string;
  upos: string;
  feats: string;
  weight: number;
}

interface Vote {
  form: string;
  guess: Guess;
  weight: number;
}

/** Each likely lemma and category once, with its commonest features. */
function likelyGuesses(votes: readonly Vote[]): Guess[] {
  const least = weightOf(votes) * MIN_SHARE;
  return rankGroups(votes, ({ guess }) => guess.toSpliced(1, 1).join())
    .filter((group) => weightOf(group) >= least)
    .map((group) => rankGroups(group, ({ guess }) => guess[1])[0][0].guess);
}

export function trainGuesser(samples: readonly Sample[]): {
  guesses: Guess[];
  tensors: Model['tensors'];
} {
  const inventory = new Inventory<Guess>();
  const pairs: [number, number][] = [];
  const descend = (votes: readonly Vote[], length: number, inherited: string): void => {
    const longEnough = votes.filter(({ form }) => form.length >= length + MIN_STEM_LENGTH);
    for (const [suffix, group] of groupBy(longEnough, ({ form }) => form.slice(-length))) {
      if (weightOf(group) < MIN_WEIGHT) continue;
      const ids = likelyGuesses(group).map((guess) => inventory.idOf(guess));
      if (ids.join() !== inherited) for (const id of ids) pairs.push([hashText(suffix), id]);
      if (length < MAX_SUFFIX_LENGTH) descend(group, length + 1, ids.join());
    }
  };
  const votes = samples.map(({ form, lemma, upos, feats, weight }): Vote => {
    return { form, guess: [upos, feats, ...deriveEdit(form, lemma)], weight };
  });
  descend(votes, 1, '');
  return { guesses: inventory.items, tensors: packTable('suffixes', pairs) };
}

/** The guesses of a lower-case form's longest known suffix. */
export function createGuesser({ config, tensors }: AnalyzerModel): (form: string) => Reading[] {
  const suffixes = openTable('suffixes', tensors);
  const idsFor = (form: string): readonly number[] => {
    const first = Math.max(MIN_STEM_LENGTH, form.length - MAX_SUFFIX_LENGTH);
    for (let start = first; start < form.length; start++) {
      const ids = suffixes(hashText(form, 0, start));
      if (ids.length > 0) return ids;
    }
    return [];
  };
  return (form) =>
    idsFor(form).flatMap((id) => {
      const [upos, feats, ...edit] = config.guesses[id];
      const lemma = fold(form).endsWith(edit[0]) && applyEdit(form, edit);
      return lemma ? { lemma, upos, feats: feats || undefined, guessed: true } : [];
    });
}
