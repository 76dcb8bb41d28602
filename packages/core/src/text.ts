import { EbroError } from './errors.ts';

/** A file's text, with the name that errors should give. */
export interface TextFile {
  name: string;
  text: string;
}

export function decodeFile(name: string, bytes: Uint8Array): TextFile {
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    throw new EbroError('encoding', 'not valid UTF-8', 'Save it as UTF-8', { file: name });
  }
}

const NON_ASCII = /[^ -~]/;
const MARKS = /[\u0300-\u036f]/g;

/** Drops every diacritic, as people do when they type in a hurry: `cañón` gives `canon`. */
export function stripAccents(text: string): string {
  return NON_ASCII.test(text) ? text.normalize('NFD').replace(MARKS, '').normalize('NFC') : text;
}

/** Cuts each run of three or more equal letters to `keep`: `buenoooo` gives `bueno`. */
export function unstretch(text: string, keep = 1): string {
  return text.replace(/(\p{L})\1{2,}/gu, (_, letter: string) => letter.repeat(keep));
}

/** FNV-1a over the UTF-16 code units of `text.slice(start, end)`. Model files depend on it. */
export function hashText(text: string, seed = 0, start = 0, end = text.length): number {
  let hash = Math.imul(0x811c9dc5 ^ seed, 0x9e3779b1);
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}
