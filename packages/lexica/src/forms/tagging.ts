// What the taggers that look words up have in common.
import {
  bareSentence,
  memoizeWords,
  sentencesOf,
  type Document,
  type Reading,
  type Stage,
  type Word,
} from '@ebro/core';
import { TagInventory, type TagColumn } from './inventory.ts';
import { isInitial, lowerInitials, TagCounts, type TaggedWord } from './tag-counts.ts';

export interface TaggedCorpus {
  inventory: TagInventory;
  /** Without the words that have no tag. */
  sentences: TaggedWord[][];
  counts: TagCounts;
}

export function taggedCorpus(documents: readonly Document[], column: TagColumn): TaggedCorpus {
  const all = sentencesOf(documents);
  const inventory = TagInventory.of(all, column);
  const sentences = all.map(({ words }) =>
    words
      .map((word) => ({ form: word.form, tag: inventory.numberOf(word) ?? -1 }))
      .filter(({ tag }) => tag >= 0),
  );
  lowerInitials(sentences);
  return { inventory, sentences, counts: TagCounts.of(sentences.flat()) };
}

/** A tagger's accuracy on a development set, in percent, for its model's record. */
export function scoreTagger(
  stage: Stage,
  { layers }: TagInventory,
  dev: readonly Document[] = [],
): Record<string, number> | undefined {
  const gold = sentencesOf(dev);
  if (gold.length === 0) return undefined;
  const sentences = gold.map(bareSentence);
  stage.process([{ documentId: 'dev', offset: 0, text: '', sentences }]);
  const [expected, found] = [gold, sentences].map((side) => side.flatMap(({ words }) => words));
  const scores = (layers as ('upos' | 'feats' | 'xpos')[]).map((layer) => {
    const right = expected.filter((word, i) => word[layer] === found[i][layer]).length;
    return [layer, Math.round((1e4 * right) / expected.length) / 100] as const;
  });
  return Object.fromEntries(scores);
}

const NONE: readonly Reading[] = [];

/** Caches what depends only on a word's form, its candidates and whether it opens the sentence. */
export function perWordType<T extends object>(
  compute: (form: string, initial: boolean, candidates: readonly Reading[]) => T,
): (words: readonly Word[], index: number) => T {
  const bare = [false, true].map((initial) => memoizeWords((form) => compute(form, initial, NONE)));
  const slots = [false, true].map(() =>
    memoizeWords((): { candidates?: readonly Reading[]; value?: T } => ({})),
  );
  return (words, index) => {
    const { form, candidates } = words[index];
    const initial = index < 2 && isInitial(words, index);
    if (!candidates) return bare[Number(initial)](form);
    const slot = slots[Number(initial)](form);
    if (!slot.value || slot.candidates !== candidates) {
      slot.candidates = candidates;
      slot.value = compute(form, initial, candidates);
    }
    return slot.value;
  };
}
