import type { Word } from '@ebro/core';
import type { UnknownWord } from './lexical.ts';
import { BOUNDARY_NAME, spell } from './notation.ts';

export const NAME = 'brill';

/** Its tensors are the `TagCounts`. */
export interface BrillConfig {
  column?: 'upos' | 'xpos';
  tags: string[];
  /** The tag that an unknown word starts with, by `startKind`. */
  startTags: number[];
  /** Both in Brill's notation, a rule a line. */
  lexicalRules: string;
  contextualRules: string;
}

export const START_KINDS = 2;

/** 1 for a capitalised word, and 0 for the rest. */
export function startKind(form: string): number {
  return Number(/^\p{Lu}/u.test(form));
}

export function unknownWord(words: readonly Pick<Word, 'form'>[], index: number): UnknownWord {
  const near = (at: number): string =>
    at >= 0 && at < words.length ? spell(words[at].form) : BOUNDARY_NAME;
  return { form: words[index].form, before: near(index - 1), after: near(index + 1) };
}
