import { unstretch } from '@ebro/core';

const MAX_WORD_LENGTH = 40;
const ADDRESS = /[@#_=]|:\/\/|^www\.|\.(?:com|org|net)\b|\d/i;
/** An elided word keeps its apostrophe: `l'` and `d'` say much. */
const WORD = /\p{L}[\p{L}\p{M}·]*(?:'(?=\p{L}))?/gu;

export function chunksOf(text: string): string[] {
  return text.split(/\s+/);
}

/** The lower-case words in the text between two spaces. Addresses, tags and codes have none. */
export function wordsOf(chunk: string): string[] {
  if (ADDRESS.test(chunk)) return [];
  const plain = chunk.normalize('NFC').toLowerCase().replace(/[’´`]/g, "'");
  return (plain.match(WORD) ?? []).map((word) => unstretch(word).slice(0, MAX_WORD_LENGTH));
}
