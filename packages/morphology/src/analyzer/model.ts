import type { FormEntry, Model } from '@ebro/core';
import type { Edit } from '../edit.ts';
import type { Grammar, Lexeme, Stem } from './grammar.ts';

export const MODEL_NAME = 'analyzer';
export const MODEL_VERSION = 1;

export type Guess = readonly [upos: string, feats: string, ...edit: Edit];

/** The tensors are two hash tables: `suffixes` leads to guesses, and `settled` lists forms. */
export interface AnalyzerConfig {
  /** The lemmas of each category and set of inherent features, joined by spaces. */
  lexemes: readonly (readonly [upos: string, feats: string, lemmas: string])[];
  /** Function words, and whatever else the grammar does not give, most frequent first. */
  words: readonly (readonly [form: string, lemma: string, upos: string, feats: string])[];
  guesses: readonly Guess[];
  /** The commonest categories of rare words. */
  openClasses: readonly string[];
}

export type AnalyzerModel = Model<AnalyzerConfig>;

/** The stems of the treebank's lexemes, and of the description's other words. */
export function stemsOf(grammar: Grammar, lexemes: AnalyzerConfig['lexemes']): Stem[] {
  const learned = lexemes.flatMap(([upos, feats, lemmas]) =>
    lemmas.split(' ').map((lemma): Lexeme => ({ lemma, upos, feats })),
  );
  return [...learned, ...grammar.lexemes].flatMap((lexeme) => grammar.stemsOf(lexeme));
}

export function wordsOf({ words }: Pick<AnalyzerConfig, 'words'>): FormEntry[] {
  return words.map(([form, lemma, upos, feats]) => ({
    form,
    lemma,
    upos,
    feats: feats || undefined,
  }));
}
