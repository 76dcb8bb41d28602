// Cuts a chunk (text between spaces) into tokens. A pattern that can fail after a long match has
// bounded repeats, so that time is linear in the chunk's length.
import { codeAt, lengthOf } from '@ebro/core';
import type { Rules } from './rules.ts';
import { keyOf } from './spelling.ts';

const LATIN_WORD = /^[A-Za-zÀ-ÖØ-öø-ÿ]+$/;
const MARKS_AFTER_WORDS = ',;:!?)"»”';
const IS_MARK = new Uint8Array(2 ** 16);
for (const mark of MARKS_AFTER_WORDS) IS_MARK[mark.charCodeAt(0)] = 1;

const NOT_BEFORE_WORD = String.raw`(?![\u0300-\u036f\wÀ-ÿ])`;

const ENDINGS =
  'com|org|net|edu|gov|gob|info|io|eu|es|cat|gal|eus|pt|br|uk|mx|ar|fr|tv|' +
  'pdf|docx?|xlsx?|pptx?|txt|csv|html?|jpe?g|png|gif|zip';
const PATH = String.raw`[^<>"“”«»\ud800-\udfff]*[\w/=#]`;
const ADDRESS = new RegExp(
  [
    String.raw`(?:(?:https?|ftp)://|mailto:|www\.)(?=\w)(?:${PATH})`,
    String.raw`\w[\w.+'%-]{0,63}@\w[\w-]{0,62}(?:\.[\w-]{1,63}){0,6}`,
    String.raw`(?:\w[\w-]{0,62}\.){1,5}(?:${ENDINGS})${NOT_BEFORE_WORD}(?:/(?=\w)${PATH})?`,
  ].join('|'),
  'iy',
);
/** `bueno.Es` lacks a space, and is no address. */
const CAPITALISED_ENDING = /^[^@/]*\.[A-Z][a-z]+$/;

/** A letter keeps at most 30 marks, as in Unicode's stream-safe text: NFC is quadratic in them. */
const ALPHANUMERIC = /(?:[\p{L}\p{N}][\p{M}\u00ad\u200c\u2060_]{0,30})+/uy;
const JOINER = new RegExp(
  [
    String.raw`[-‐‑'’‘´\x60·•]`,
    String.raw`(?<=\d)(?:[.,:/](?=\d)|\.(?=[ºª]))`,
    String.raw`(?<=[A-Z]|\b[a-z])[&+](?=[A-Z]|[a-z]\b)`,
    // `y/o`, `km/h` and `amigo/a`, but not `calidad/precio`.
    String.raw`/(?=[A-Za-z]${NOT_BEFORE_WORD})`,
  ].join('|'),
  'y',
);
/** `p.m.`, `EE.UU.`, `a.C`. */
const INITIALS = new RegExp(
  String.raw`(?:([A-Za-z])\1?\.){1,12}([A-Za-z])\2?${NOT_BEFORE_WORD}(?:\.(?!\.))?`,
  'y',
);
const DOTTED = /(?:[\u0300-\u036fA-Za-zºªÀ-ÿ]{1,8}\.){2,4}/y;
const ORDINAL = /^(?:\d[\d.]*|[IVXLC]+)$/;
const INFLECTED_ORDINAL = /^[\dIVX]\.[a-z]/;
const PREFIX_SIGNS = "#@%-'’´";
const INITIAL = /^[A-Z]$/;
const CURRENCY_PREFIX = /^[A-Z]{1,3}$/;
const NUMBER_AND_UNIT = /^(\d[\d.,:]*)([A-Za-z]+)$/;

export const EMOTICON = new RegExp(
  String.raw`[:;=]['’]?-?(?:\)+|(?:\(+|[DPpOoSs/|*@\]])${NOT_BEFORE_WORD})|</?3+(?!\d)|\^_*\^|-[_.]-`,
  'y',
);
const MARK_RUN = /\.{2,}|[!?]+|-{2,}|([*=_<>~+#$/…])\1+|&(?:[a-z]{2,6}|#\d{2,6});|''|``/y;
const KEYCAP = /[#*\d]\ufe0f?\u20e3/y;
const EMOJI_PART = String.raw`[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]{0,30}`;
/** Any one character with its marks; for an emoji, the whole sequence. */
const SYMBOL = new RegExp(
  String.raw`\p{RI}{2}|[^]${EMOJI_PART}(?:\u200d(?:\p{ExtPict}${EMOJI_PART})?)*`,
  'uy',
);
const ASCII_MARK = /[!-~¡¿«»“”‘’—–](?![\u0300-\uffff])/y;

/** Where a sticky pattern's match at `start` ends, or 0. */
function endOf(pattern: RegExp, chunk: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(chunk) ? pattern.lastIndex : 0;
}

function addressEnd(chunk: string, start: number): number {
  const end = endOf(ADDRESS, chunk, start);
  return end && !CAPITALISED_ENDING.test(chunk.slice(start, end)) ? end : 0;
}

export function isAbbreviation(key: string, rules: Rules): boolean {
  return rules.abbreviations.has(key) || rules.titles.has(key) || rules.beforeNumbers.has(key);
}

function dottedEnd(chunk: string, start: number, rules: Rules): number {
  const end = endOf(DOTTED, chunk, start);
  const listed = end && isAbbreviation(keyOf(chunk.slice(start, end)), rules);
  return listed ? end : endOf(INITIALS, chunk, start);
}

/** What every keycap, address and dotted abbreviation has, and few other chunks. */
const INNER_MARK = /[.:@][^]|\u20e3/;

function fixedEnd(chunk: string, start: number, rules: Rules): number {
  return endOf(KEYCAP, chunk, start) || addressEnd(chunk, start) || dottedEnd(chunk, start, rules);
}

/** Whether a word owns the sign before it: `#tag`, `@name`, `-3`, `%20`, a lone `'s`. */
function ownsPrefix(chunk: string, start: number, rules: Rules): boolean {
  const sign = chunk[start];
  if (!PREFIX_SIGNS.includes(sign)) return false;
  const beforeDigit = /\d/.test(chunk.charAt(start + 1));
  if (sign === '#' || sign === '@') return !beforeDigit;
  if (sign === '%') return beforeDigit && rules.attachPercent;
  if (start > 0 && chunk[start - 1] !== '(') return false;
  if (sign === '-') return beforeDigit && !rules.splitHyphens;
  if (start > 0) return false;
  const end = endOf(ALPHANUMERIC, chunk, 1);
  return rules.suffixes.includes(keyOf(chunk.slice(0, end))) && !endOf(JOINER, chunk, end);
}

/** Whether a word owns the sign after it: `Sra.`, `3.`, `60%`, `US$`. */
function ownsSuffix(word: string, chunk: string, end: number, rules: Rules): boolean {
  const sign = chunk[end];
  if (sign === '%') return rules.attachPercent && /\d$/.test(word);
  if (sign === '$') return CURRENCY_PREFIX.test(word);
  if (sign !== '.' || chunk.startsWith('...', end)) return false;
  if (INITIAL.test(word) || (rules.ordinalDot && ORDINAL.test(word))) return true;
  return isAbbreviation(`${keyOf(word)}.`, rules);
}

/** Whether the sign at `end` may lie inside a word: `sub-21`, `2,5`, `col.legi`, `80.eko`. */
function joins(chunk: string, end: number, rules: Rules): boolean {
  if (endOf(JOINER, chunk, end)) return true;
  const around = chunk.slice(end - 1, end + 2);
  return rules.joiners.has(around) || (rules.ordinalDot && INFLECTED_ORDINAL.test(around));
}

function wordEnd(chunk: string, start: number, rules: Rules): number {
  let end = endOf(ALPHANUMERIC, chunk, ownsPrefix(chunk, start, rules) ? start + 1 : start);
  if (!end) return 0;
  for (let parts = 0; joins(chunk, end, rules); parts++) {
    if (parts === 0 && rules.elisions.has(keyOf(chunk.slice(start, end + 1)))) return end + 1;
    const next = endOf(ALPHANUMERIC, chunk, end + 1);
    if (!next) break;
    end = next;
  }
  return ownsSuffix(chunk.slice(start, end), chunk, end, rules) ? end + 1 : end;
}

function markEnd(chunk: string, start: number): number {
  return (
    endOf(EMOTICON, chunk, start) ||
    endOf(MARK_RUN, chunk, start) ||
    endOf(ASCII_MARK, chunk, start) ||
    endOf(SYMBOL, chunk, start)
  );
}

function splitUnit(word: string, rules: Rules): string[] {
  const match = rules.splitUnits ? NUMBER_AND_UNIT.exec(word) : null;
  return match && !rules.numberSuffixes.has(keyOf(match[2])) ? match.slice(1) : [word];
}

/** A hyphen stays after a bound prefix (`e-mail`) and in codes and phone numbers. */
function splitCompound(word: string, rules: Rules): string[] {
  const loose = rules.splitHyphens && !/^[-#@]|^(?:\d{1,3}-)+\d{4}$/.test(word);
  if (!loose || rules.contractions.has(keyOf(word))) return splitUnit(word, rules);
  const tokens: string[] = [];
  let prefix = '';
  word.split('-').forEach((part, index, parts) => {
    const isLast = index === parts.length - 1;
    if (!isLast && rules.hyphenPrefixes.has(keyOf(part))) {
      prefix += `${part}-`;
      return;
    }
    tokens.push(...splitUnit(prefix + part, rules), ...(isLast ? [] : ['-']));
    prefix = '';
  });
  return tokens;
}

/** Whether the chunk is one token whatever the rules. */
export function isPlainWord(chunk: string): boolean {
  return LATIN_WORD.test(chunk);
}

/** For a plain word and a mark, which are two tokens whatever the rules, the word. */
export function wordBeforeMark(chunk: string): string | undefined {
  if (!IS_MARK[codeAt(chunk, lengthOf(chunk) - 1)]) return undefined;
  const word = chunk.slice(0, -1);
  return isPlainWord(word) ? word : undefined;
}

/** The chunk's tokens, which spell it out exactly. */
export function cutChunk(chunk: string, rules: Rules): string[] {
  if (isPlainWord(chunk)) return [chunk];
  const plain = wordBeforeMark(chunk);
  if (plain) return [plain, chunk.slice(-1)];
  const tokens: string[] = [];
  const mayBeFixed = INNER_MARK.test(chunk);
  for (let start = 0, end = 0; start < chunk.length; start = end) {
    const fixed = mayBeFixed ? fixedEnd(chunk, start, rules) : 0;
    const word = fixed ? 0 : wordEnd(chunk, start, rules);
    end = fixed || word || markEnd(chunk, start);
    const token = chunk.slice(start, end);
    for (const part of word ? splitCompound(token, rules) : [token]) tokens.push(part);
  }
  return tokens;
}
