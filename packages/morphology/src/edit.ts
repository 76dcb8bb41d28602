import { stripAccents } from '@ebro/core';

/**
 * Turns a form into its lemma: the ending is replaced, and then the last `from` in the stem
 * becomes `to`. `cuentan` gives `contar` by ['n', 'r', 'ue', 'o']. The ending is kept folded.
 */
export type Edit = readonly [ending: string, replacement: string, from: string, to: string];

export const LOWER = 0;
export const TITLE = 1;
export const TYPED = 2;
export const CASINGS = [LOWER, TITLE, TYPED];

export const NO_EDIT: Edit = ['', '', '', ''];

const ALTERNATION_LENGTHS = [
  [1, 1],
  [2, 1],
  [1, 2],
];

/** What is left of a word when it is typed with no care for capitals or accents. */
export function fold(text: string): string {
  return stripAccents(text.toLowerCase());
}

export function recase(form: string, casing: number): string {
  if (casing === TYPED) return form;
  const lower = form.toLowerCase();
  return casing === LOWER ? lower : lower.charAt(0).toUpperCase() + lower.slice(1);
}

export function casingOf(text: string): number {
  if (recase(text, LOWER) === text) return LOWER;
  return recase(text, TITLE) === text ? TITLE : TYPED;
}

/** Undefined if the stem lacks what should alternate. The caller has matched the ending. */
export function applyEdit(form: string, edit: Edit): string | undefined {
  const stem = form.slice(0, form.length - edit[0].length);
  if (edit[2] === '') return stem + edit[1];
  const at = stem.lastIndexOf(edit[2]);
  return at < 0
    ? undefined
    : stem.slice(0, at) + edit[3] + stem.slice(at + edit[2].length) + edit[1];
}

function sharedLength(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

const sizeOf = (edit: Edit): number => edit.join('').length;

/** The shortest edit from `form` to `lemma`. */
export function deriveEdit(form: string, lemma: string): Edit {
  const start = sharedLength(form, lemma);
  let best: Edit = [fold(form.slice(start)), lemma.slice(start), '', ''];
  for (const [fromLength, toLength] of ALTERNATION_LENGTHS) {
    const formRest = form.slice(start + fromLength);
    const lemmaRest = lemma.slice(start + toLength);
    const middle = sharedLength(formRest, lemmaRest);
    if (middle === 0) continue;
    const from = form.slice(start, start + fromLength);
    const to = lemma.slice(start, start + toLength);
    const edit: Edit = [fold(formRest.slice(middle)), lemmaRest.slice(middle), from, to];
    if (sizeOf(edit) < sizeOf(best) && applyEdit(form, edit) === lemma) best = edit;
  }
  return best;
}

/** The casing that leaves the least to edit, with that edit. */
export function deriveCasedEdit(form: string, lemma: string): { casing: number; edit: Edit } {
  return CASINGS.map((casing) => ({
    casing,
    edit: deriveEdit(recase(form, casing), lemma),
  })).reduce((best, next) => (sizeOf(next.edit) < sizeOf(best.edit) ? next : best));
}
