import type { FormEntry, Model, Pack, Plugin, Sentence, Step } from '@ebro/core';
import type { Column } from '../columns.ts';

/**
 * What a tagger's own lexicon, learned in training, is extended with: nothing, the external
 * lexicon, every form of the corpus (so that no word is unknown), or both.
 */
export const LEXICA = ['own', 'external', 'corpus', 'both'] as const;

export type LexiconName = (typeof LEXICA)[number];

export interface Tagger {
  name: string;
  plugin: Plugin;
  /** Options of its trainer, and of the plugin. */
  train?: object;
  options?: object;
  /** With a model, or with `pretrained` and so the pack's, the tagger is not trained. */
  model?: Model;
  pretrained?: boolean;
  lexica?: readonly LexiconName[];
  /** Stages that run around it, such as an analyser before and a retagger after. */
  before?: readonly Step[];
  after?: readonly Step[];
  /** Anything else that its results depend on, such as its code. Saved cells must match it. */
  fingerprint?: string;
}

/** Nested training sets of these sizes, in sentences, against one reference: the rest. */
export interface Bank {
  sizes: readonly number[];
  /** How many times the sentences are drawn afresh. */
  repeats?: number;
  /** Its tests are called `test` and this name, in place of a number. */
  name?: string;
}

export interface Study {
  title?: string;
  corpus: readonly Sentence[];
  taggers: readonly Tagger[];
  column?: Column;
  seed?: number;
  /** How many of a tagger's alternatives count for S1′ and S2′. */
  best?: number;
  pack?: Pack;
  external?: readonly FormEntry[];
  /** Joins every bank's training sets. By default it is picked from the corpus to cover its tags. */
  zero?: readonly Sentence[];
  banks?: readonly Bank[];
  /** Ten, when the study has no banks and no test set. */
  folds?: number;
  /** A held-out set, for taggers trained on the whole corpus. */
  test?: readonly Sentence[];
  /** Pairs of run names. By default, between each tagger's lexica and between taggers. */
  transitions?: readonly (readonly [string, string])[];
}

export function lexicaOf({ lexica = ['own'] }: Pick<Tagger, 'lexica'>): readonly LexiconName[] {
  return lexica;
}

/** A run is a tagger under one lexicon. */
export function runName(tagger: Pick<Tagger, 'name' | 'lexica'>, lexicon: LexiconName): string {
  return lexicon === 'own' || lexicaOf(tagger).length === 1
    ? tagger.name
    : `${tagger.name} + ${lexicon}`;
}
