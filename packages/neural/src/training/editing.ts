// Edits that keep a sentence's tree whole. They return new arrays and leave the words alone.
import type { Word } from '@ebro/core';

export function withForms(words: readonly Word[], change: (form: string) => string): Word[] {
  return words.map((word) => ({ ...word, form: change(word.form) || word.form }));
}

/** Renumbers heads. A kept word whose head is dropped becomes the root. */
export function keepWords(words: readonly Word[], keep: (index: number) => boolean): Word[] {
  let count = 0;
  const places = words.map((_, index) => (keep(index) ? ++count : 0));
  return words
    .filter((_, index) => places[index] > 0)
    .map((word) => (word.head ? { ...word, head: places[word.head - 1] } : word));
}

/** `word.head` counts as before the insertion. */
export function insertWord(words: readonly Word[], index: number, word: Word): Word[] {
  return words
    .toSpliced(index, 0, word)
    .map((one) => (one.head && one.head > index ? { ...one, head: one.head + 1 } : one));
}

export function childrenOf(words: readonly Word[], index: number): number[] {
  return words.flatMap((word, child) => (word.head === index + 1 ? [child] : []));
}

/** The word and all below it, less the branches at `pruned`. */
export function subtree(words: readonly Word[], root: number, pruned: number[] = []): Set<number> {
  const members = new Set([root]);
  for (const member of members) {
    for (const child of childrenOf(words, member)) if (!pruned.includes(child)) members.add(child);
  }
  return members;
}
