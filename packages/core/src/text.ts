import { EbroError } from './errors.ts';
import { codeAt, lengthOf } from './letters.ts';

/** A file's text, with the name that errors should give. */
export interface TextFile {
  name: string;
  text: string;
}

export function decodeFile(name: string, bytes: Uint8Array): TextFile {
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    const remedy = 'Save it as UTF-8 text, or as "CSV UTF-8" from a spreadsheet';
    throw new EbroError('encoding', 'not valid UTF-8', remedy, { file: name });
  }
}

const MARKS = /[\u0300-\u036f]/g;

function stripMarks(text: string): string {
  return text.normalize('NFD').replace(MARKS, '').normalize('NFC');
}

const BARE_LATIN_1 = Array.from({ length: 256 }, (_, code) =>
  stripMarks(String.fromCharCode(code)),
);

/** Drops every diacritic, as people do when they type in a hurry: `cañón` gives `canon`. */
export function stripAccents(text: string): string {
  let bare = '';
  let copied = 0;
  for (let i = 0, length = lengthOf(text); i < length; i++) {
    const code = codeAt(text, i);
    if (code < 0xc0) continue;
    if (code > 0xff) return stripMarks(text);
    bare += text.slice(copied, i) + BARE_LATIN_1[code];
    copied = i + 1;
  }
  return copied === 0 ? text : bare + text.slice(copied);
}

const TRIPLED = /([^])\1\1|[\ud800-\udbff]/;

/** Cuts each run of three or more equal letters to `keep`: `buenoooo` gives `bueno`. */
export function unstretch(text: string, keep = 1): string {
  if (!TRIPLED.test(text)) return text;
  return text.replace(/(\p{L})\1{2,}/gu, (_, letter: string) => letter.repeat(keep));
}

/** FNV-1a over the UTF-16 code units of `text.slice(start, end)`. Model files depend on it. */
export function hashText(text: string, seed = 0, start = 0, end = lengthOf(text)): number {
  let hash = Math.imul(0x811c9dc5 ^ seed, 0x9e3779b1);
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ codeAt(text, i), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}
