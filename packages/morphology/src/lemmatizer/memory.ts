// The words that are looked up and not ranked: the frequent ones, and those the ranker gets wrong.
import { hashText } from '@ebro/core';
import type { HashTable } from '../hash-table.ts';
import { applyEdit, CASINGS, fold, recase, type Edit } from '../edit.ts';
import type { TaggedForm } from './examples.ts';

export interface Memory {
  edits: readonly Edit[];
  /** From a `memoryKey` to an edit and a casing, as one number. */
  memory: HashTable;
}

export function memoryKey(form: string, category: string, feats?: string): number {
  const key = hashText(form, hashText(category));
  return feats === undefined ? key : hashText(feats, key);
}

export function recallByKey(
  { memory, edits }: Memory,
  form: string,
  key: number,
): string | undefined {
  for (const value of memory(key)) {
    const edit = edits[Math.floor(value / CASINGS.length)];
    if (edit[0] !== '' && !fold(form).endsWith(edit[0])) continue;
    return applyEdit(recase(form, value % CASINGS.length), edit);
  }
  return undefined;
}

/** The most specific entry wins: as typed before lower case, with features before without. */
export function recall(model: Memory, { form, category, feats }: TaggedForm): string | undefined {
  const recallAs = (spelling: string): string | undefined =>
    recallByKey(model, form, memoryKey(spelling, category, feats)) ??
    recallByKey(model, form, memoryKey(spelling, category));
  const lower = form.toLowerCase();
  const asTyped = recallAs(form);
  if (asTyped !== undefined || lower === form) return asTyped;
  const lemma = recallAs(lower);
  // A name that was seen in lower case says nothing of what becomes of a capital.
  return category === 'PROPN' && lemma === lemma?.toLowerCase() ? undefined : lemma;
}
