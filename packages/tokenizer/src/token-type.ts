import { hashText } from '@ebro/core';
import { EMOTICON } from './lexer.ts';
import type { Rules } from './rules.ts';
import { isAllCapitals, isCapitalised } from './spelling.ts';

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
  words: readonly string[];
  /** The only word, if there is one, and `typed.length`: the hot loops then read this object alone. */
  word: string | undefined;
  length: number;
  key: string;
  role: Role;
  casing: Casing;
  /** A common word that has a capital only at the start of a sentence, and has one here. */
  starter: boolean;
  /** Hashes for the model: of the key, its last one and three letters, and its role and casing. */
  hash: number;
  lastLetter: number;
  ending: number;
  shape: number;
}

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
  if (key.endsWith('.') && /[^.]/.test(key)) return dottedRole(key, rules);
  if (/^[a-zß-öø-ÿ]/.test(key)) return 'word';
  if (/^[-%]?\d/.test(key)) return 'number';
  return MARK_ROLES.find(([pattern]) => pattern.test(form))?.[1] ?? 'symbol';
}

function casingOf(form: string, key: string): Casing {
  if (form !== key && isCapitalised(form)) return isAllCapitals(form) ? 'upper' : 'title';
  return /^[a-zß-öø-ÿ]/.test(key) ? 'lower' : 'none';
}

/** The type of a token that is one word. `form` is its `wordForm` and `key` its `keyOf`. */
export function createTokenType(typed: string, form: string, key: string, rules: Rules): TokenType {
  const role = roleOf(form, key, rules);
  const casing = casingOf(form, key);
  const starter = casing === 'title' && rules.starters.has(key);
  return {
    typed,
    words: [form],
    word: form,
    length: typed.length,
    key,
    role,
    casing,
    starter,
    hash: hashText(role === 'number' ? key.replace(/\d/g, '0') : key) >> 1,
    lastLetter: key.charCodeAt(key.length - 1),
    ending: hashText(key, 1, Math.max(0, key.length - 3)) >> 1,
    shape: hashText(role, starter ? 0 : casing.charCodeAt(0)) >> 1,
  };
}

/** Stands for what lies beyond either end of the text. */
export const EDGE: TokenType = {
  typed: '',
  words: [],
  word: undefined,
  length: 0,
  key: '',
  role: 'symbol',
  casing: 'none',
  starter: false,
  hash: 0,
  lastLetter: 0,
  ending: 0,
  shape: 0,
};

/** Whether the token's last character is a dot that may also end the sentence. */
export function isDotted({ role }: TokenType): boolean {
  return (
    role === 'abbreviation' || role === 'initial' || role === 'beforeNumber' || role === 'title'
  );
}
