import { endsWith, hashText } from '@ebro/core';
import { EMOTICON } from './lexer.ts';
import type { Rules } from './rules.ts';
import { isAllCapitals, isCapitalised, keyOf, wordForm } from './spelling.ts';

/** What a token means for the end of a sentence. */
export type Role =
  | 'word'
  | 'number'
  | 'stop'
  | 'exclamation'
  | 'ellipsis'
  | 'title'
  | 'abbreviation'
  | 'beforeNumber'
  | 'initial'
  | 'opener'
  | 'closer'
  | 'quote'
  | 'dash'
  | 'comma'
  | 'colon'
  | 'emoji'
  | 'symbol';

export type Casing = 'lower' | 'title' | 'upper' | 'none';

/** All that follows from a token's spelling, worked out once for each type. */
export interface TokenType {
  typed: string;
  /** Its one word, or its several. */
  words: string | readonly string[];
  key: string;
  role: Role;
  casing: Casing;
  /** A common word that has a capital only at the start of a sentence, and has one here. */
  starter: boolean;
  /** Hashes for the model: of the key, its last three letters, and its role and casing. */
  hash: number;
  ending: number;
  shape: number;
}

const LATIN_START = /^[a-zß-öø-ÿ]/;
const MARK_ROLES: readonly [RegExp, Role][] = [
  [/^[.。]$/, 'stop'],
  [/^[!?‼⁉！？]+$/, 'exclamation'],
  [/^[.…]+$/, 'ellipsis'],
  [/^,$/, 'comma'],
  [/^[:;]$/, 'colon'],
  [/^(?:[([{«“‘¿¡]|``)$/, 'opener'],
  [/^[)\]}»”’]$/, 'closer'],
  [/^["']+$/, 'quote'],
  [/^[-–—―•*]+$/, 'dash'],
  [new RegExp(`^(?:${EMOTICON.source})$|^[☀-➿⬀-⯿]|^[\\ud83c-\\ud83e]`), 'emoji'],
  [/^[#@]?\p{L}/u, 'word'],
];

function dottedRole(key: string, rules: Rules): Role {
  if (rules.titles.has(key)) return 'title';
  if (rules.beforeNumbers.has(key)) return 'beforeNumber';
  return /^\D\.$/.test(key) ? 'initial' : 'abbreviation';
}

function roleOf(form: string, key: string, rules: Rules): Role {
  if (endsWith(key, '.') && /[^.]/.test(key)) return dottedRole(key, rules);
  if (LATIN_START.test(key)) return 'word';
  if (/^[-%]?\d/.test(key)) return 'number';
  return MARK_ROLES.find(([pattern]) => pattern.test(form))?.[1] ?? 'symbol';
}

function casingOf(form: string, key: string): Casing {
  if (form !== key && isCapitalised(form)) return isAllCapitals(form) ? 'upper' : 'title';
  return LATIN_START.test(key) ? 'lower' : 'none';
}

/** The type of a token, taken as one word unless its `words` are given. */
export function createTokenType(typed: string, rules: Rules, words?: readonly string[]): TokenType {
  const form = wordForm(typed);
  const key = keyOf(form);
  const role = roleOf(form, key, rules);
  const casing = casingOf(form, key);
  const starter = casing === 'title' && rules.starters.has(key);
  return {
    typed,
    words: words ?? form,
    key,
    role,
    casing,
    starter,
    hash: hashText(role === 'number' ? key.replace(/\d/g, '0') : key) >> 1,
    ending: hashText(key, 1, Math.max(0, key.length - 3)) >> 1,
    shape: hashText(role, starter ? 0 : casing.charCodeAt(0)) >> 1,
  };
}

/** Stands for what lies beyond either end of the text. */
export const EDGE: TokenType = {
  typed: '',
  words: [],
  key: '',
  role: 'symbol',
  casing: 'none',
  starter: false,
  hash: 0,
  ending: 0,
  shape: 0,
};

export function wordsOf({ words }: TokenType): readonly string[] {
  return typeof words === 'string' ? [words] : words;
}

export function wordCount({ words }: TokenType): number {
  return typeof words === 'string' ? 1 : words.length;
}

/** Whether the token's last character is a dot that may also end the sentence. */
export function isDotted({ role }: TokenType): boolean {
  return (
    role === 'abbreviation' || role === 'initial' || role === 'beforeNumber' || role === 'title'
  );
}
