import { memoize, type FormEntry, type Reading, type Sentence } from '@ebro/core';

export const COLUMNS = ['upos', 'xpos', 'upos+feats'] as const;

/** The part of a word's annotation that counts as its tag. */
export type Column = (typeof COLUMNS)[number];

export const NO_TAG = '_';

const withFeatures = memoize((upos) => memoize((feats) => `${upos}|${feats}`, 5_000), 100);

export function tagOf(reading: Reading, column: Column): string {
  if (column === 'xpos') return reading.xpos ?? NO_TAG;
  const { upos = NO_TAG, feats } = reading;
  return column === 'upos' || !feats ? upos : withFeatures(upos)(feats);
}

export function layerOf(column: Column): 'upos' | 'xpos' {
  return column === 'xpos' ? 'xpos' : 'upos';
}

export function hasColumn(sentences: readonly Sentence[], column: Column): boolean {
  return sentences.some(({ words }) => words.some((word) => word[layerOf(column)]));
}

/** UPOS where every side has it, and otherwise the corpus's own tags. */
export function defaultColumn(...sides: (readonly Sentence[])[]): Column {
  return sides.every((side) => hasColumn(side, 'upos')) ? 'upos' : 'xpos';
}

/** The entry with nothing but its tag, so that a lexicon's readings are distinct tags. */
export function tagEntry({ form, upos, xpos, feats }: FormEntry, column: Column): FormEntry {
  if (column === 'xpos') return { form, xpos };
  return column === 'upos' ? { form, upos } : { form, upos, feats };
}

export function* entriesOf(sentences: readonly Sentence[], column: Column): Generator<FormEntry> {
  for (const { words } of sentences) for (const word of words) yield tagEntry(word, column);
}
