import {
  groupBy,
  hashText,
  memoizeWords,
  unstretch,
  type FormEntry,
  type Reading,
} from '@ebro/core';
import { fold } from '../edit.ts';
import { openTable } from '../hash-table.ts';
import type { Grammar } from './grammar.ts';
import { createGuesser } from './guesser.ts';
import { stemsOf, wordsOf, type AnalyzerModel } from './model.ts';
import { createMatcher } from './transducer.ts';

const MAX_WORD_LENGTH = 64;
const LETTER = /\p{L}/u;

/** The right accents if any entry has them; otherwise the word was typed carelessly. */
function readingsOf(entries: readonly FormEntry[], form: string): Reading[] {
  const exact = entries.filter((entry) => entry.form === form);
  const readings: Reading[] = [];
  for (const { lemma, upos, feats } of exact.length > 0 ? exact : entries) {
    const isNew = readings.every((r) => r.lemma !== lemma || r.upos !== upos || r.feats !== feats);
    if (isNew) readings.push({ lemma, upos, feats });
  }
  return readings;
}

function guessed(lemma: string, categories: readonly string[]): Reading[] {
  return categories.map((upos) => ({ lemma, upos, feats: undefined, guessed: true }));
}

function categoriesByShape(form: string): string[] {
  if (/\d/.test(form)) return ['NUM', 'NOUN', 'SYM'];
  return /^\p{P}+$/u.test(form) ? ['PUNCT'] : ['SYM'];
}

/** The lexicon's readings of a form in lower case, which may be none. */
export function createLookUp(
  grammar: Grammar,
  { config }: AnalyzerModel,
): (lower: string) => Reading[] {
  const match = createMatcher(grammar, stemsOf(grammar, config.lexemes));
  const words = groupBy(wordsOf(config), ({ form }) => fold(form));
  const exactly = (lower: string): Reading[] =>
    readingsOf([...(words.get(fold(lower)) ?? []), ...match(lower)], lower);
  return (lower) => {
    if (lower.length > MAX_WORD_LENGTH) return [];
    const known = exactly(lower);
    if (known.length > 0 || unstretch(lower) === lower) return known;
    return [...exactly(unstretch(lower)), ...exactly(unstretch(lower, 2))];
  };
}

/** The lexicon's readings, then the guesser's, then the open classes. Never empty. */
export function createAnalyzer(
  grammar: Grammar,
  model: AnalyzerModel,
): (form: string) => readonly Reading[] {
  const { config, tensors } = model;
  const lookUp = createLookUp(grammar, model);
  const settled = openTable('settled', tensors);
  const guess = createGuesser(model);

  const analyzeLower = (lower: string): Reading[] => {
    const known = lookUp(lower);
    if (!LETTER.test(lower))
      return known.length > 0 ? known : guessed(lower, categoriesByShape(lower));
    if (known.length > 0 && settled(hashText(lower)).length > 0) return known;
    const guesses = guess(lower);
    if (known.length === 0)
      return guesses.length > 0 ? guesses : guessed(lower, config.openClasses);
    // A rare word may be what its ending suggests even though the lexicon has it as something else.
    const best = guesses.at(0);
    const isNew = known.every(({ upos }) => upos !== best?.upos);
    return best && isNew ? [...known, best] : known;
  };

  return memoizeWords((form) => {
    if (form.length > MAX_WORD_LENGTH) return guessed(form, ['X']);
    const lower = form.toLowerCase();
    const readings = analyzeLower(lower);
    return lower === form ? readings : [...readings, ...guessed(form, ['PROPN'])];
  });
}
