// The words that are looked up and not ranked: the frequent ones, and those the ranker gets wrong.
import { endsWith, hashText, memoizeLabels } from '@ebro/core';
import type { HashTable } from '../hash-table.ts';
import { applyEdit, CASINGS, fold, recase, type Edit } from '../edit.ts';
import type { TaggedForm } from './examples.ts';

export interface Memory {
  edits: readonly Edit[];
  /** From a `memoryKey` to an edit and a casing, as one number. */
  memory: HashTable;
}

export const labelHash = memoizeLabels((label) => hashText(label) | 0);

/** Of a form, or of its first `length` letters. */
export function memoryKey(form: string, category: string, length = form.length): number {
  return hashText(form, labelHash(category), 0, length);
}

export function withFeatures(key: number, feats: string): number {
  return hashText(feats, key);
}

/** The lemma by the first of a key's values that fits the form. */
export function recallAmong(
  { edits }: Memory,
  form: string,
  values: readonly number[],
): string | undefined {
  for (let i = 0; i < values.length; i++) {
    const edit = edits[Math.floor(values[i] / CASINGS.length)];
    if (edit[0] !== '' && !endsWith(fold(form), edit[0])) continue;
    return applyEdit(recase(form, values[i] % CASINGS.length), edit);
  }
  return undefined;
}

function recallAs(model: Memory, word: TaggedForm, spelling: string): string | undefined {
  const key = memoryKey(spelling, word.category);
  return (
    recallAmong(model, word.form, model.memory(withFeatures(key, word.feats))) ??
    recallAmong(model, word.form, model.memory(key))
  );
}

/** The most specific entry wins: as typed before lower case, with features before without. */
export function recall(model: Memory, word: TaggedForm): string | undefined {
  const asTyped = recallAs(model, word, word.form);
  if (asTyped !== undefined) return asTyped;
  const lower = word.form.toLowerCase();
  const lemma = lower === word.form ? undefined : recallAs(model, word, lower);
  // A name that was seen in lower case says nothing of what becomes of a capital.
  return word.category === 'PROPN' && lemma === lemma?.toLowerCase() ? undefined : lemma;
}
