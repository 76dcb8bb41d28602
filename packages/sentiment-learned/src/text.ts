import type { Sentence, Word } from '@ebro/core';
import type { Text } from './layout.ts';

export const ABLATIONS = ['onlylex', 'nolex'] as const;

export type WordFilter = (word: Word) => boolean;

/**
 * ONLYLEX keeps the lexicon's words alone and NOLEX all the others; both keep punctuation.
 * With no list, the lexicon is the pack's.
 */
export function ablate(ablation: (typeof ABLATIONS)[number], lexicon?: string[]): WordFilter {
  const listed = lexicon && new Set(lexicon.map((word) => word.normalize().toLowerCase()));
  return ({ form, upos, polarity }) => {
    const isListed = listed ? listed.has(form.toLowerCase()) : polarity !== undefined;
    return upos === 'PUNCT' || isListed === (ablation === 'onlylex');
  };
}

/** Each sentence's words, in the order of its `order` layer if it has one. */
export function textOf(sentences: readonly Sentence[], keep?: WordFilter): Text {
  return sentences.map(({ words, order }) => {
    const ordered = order?.map((index) => words[index]) ?? words;
    return keep ? ordered.filter(keep) : ordered;
  });
}
