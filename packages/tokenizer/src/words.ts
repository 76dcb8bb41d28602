import { endsWith } from '@ebro/core';
import { splitFused, splitHyphenated, type Stems } from './enclitics.ts';
import type { Ambiguity, Rules } from './rules.ts';
import { inCaseOf, isAllCapitals, isCapitalised } from './spelling.ts';

/** One language's way of cutting text. A pack that extends several languages has several. */
export interface Convention {
  rules: Rules;
  stems?: Stems;
}

/** Why a split needs its context: the form is also a plain word, or it may be a name. */
export type Doubt = Ambiguity | 'name';

export interface Split {
  words: readonly string[];
  doubt?: Doubt;
}

/** Words that spell the token out keep its letters as typed: `DON’T`, `McDonald's`. */
function asTyped(form: string, key: string, words: readonly string[]): readonly string[] {
  if (words.join('') !== key || key.length !== form.length) return inCaseOf(form, words);
  let end = 0;
  return words.map(({ length }) => form.slice(end, (end += length)));
}

function splitSuffixes(key: string, suffixes: readonly string[]): string[] | undefined {
  if (suffixes.length === 0) return undefined;
  const peel = (rest: string): string[] => {
    const suffix = suffixes.find((end) => rest.length > end.length && endsWith(rest, end));
    return suffix ? [rest.slice(0, -suffix.length), suffix] : [rest];
  };
  const [rest, ...last] = peel(key);
  return last.length > 0 ? [...peel(rest), ...last] : undefined;
}

/** A token's words, or undefined if it is one word. `form` is in NFC and `key` is its `keyOf`. */
export function splitToken(form: string, key: string, convention: Convention): Split | undefined {
  const { rules, stems } = convention;
  const doubt = rules.ambiguous.get(key);
  const listed = rules.contractions.get(key);
  if (listed) return listed.length > 1 ? { words: asTyped(form, key, listed), doubt } : undefined;
  const hyphenated = rules.hyphenated && splitHyphenated(form, key, rules.hyphenated);
  if (hyphenated) return { words: hyphenated, doubt };
  const suffixed = splitSuffixes(key, rules.suffixes);
  if (suffixed) return { words: asTyped(form, key, suffixed), doubt };
  const fused = rules.enclitics && splitFused(key, rules.enclitics, stems);
  if (!fused) return undefined;
  const mayBeName = isCapitalised(form) && !isAllCapitals(form);
  return { words: inCaseOf(form, fused), doubt: mayBeName ? 'name' : doubt };
}
