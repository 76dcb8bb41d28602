import { codeAt, lengthOf } from '@ebro/core';
import type { Chunk, ChunkReader } from './chunks.ts';

/** What lies before a chunk or token. Each gap is wider than the last. */
export const NO_GAP = 0;
export const SPACE = 1;
export const LINE_BREAK = 2;
export const BLANK_LINE = 3;

/** Items in text order, each with its offset and the gap before it. */
export interface Sequence<Item> {
  items: Item[];
  starts: number[];
  gaps: number[];
}

const WIDE_SPACE = /[\s\u0085\u200b]/;

function isSpace(code: number): boolean {
  if (code <= 0x20) return code === 0x20 || (code >= 0x09 && code <= 0x0d);
  if (code < 0x1680) return code === 0xa0 || code === 0x85;
  return WIDE_SPACE.test(String.fromCharCode(code));
}

function lineBreaksAt(text: string, index: number): number {
  const code = codeAt(text, index);
  if (code === 0x0d) return text.charCodeAt(index + 1) === 0x0a ? 0 : 1;
  if (code === 0x2029 || code === 0x0c) return 2;
  return code === 0x0a || code === 0x2028 || code === 0x85 ? 1 : 0;
}

export function scanChunks(text: string, read: ChunkReader): Sequence<Chunk> {
  const chunks: Sequence<Chunk> = { items: [], starts: [], gaps: [] };
  let gap = BLANK_LINE;
  for (let at = 0, length = lengthOf(text); at < length;) {
    if (isSpace(codeAt(text, at))) {
      gap += lineBreaksAt(text, at++);
      continue;
    }
    const start = at++;
    while (at < length && !isSpace(codeAt(text, at))) at++;
    chunks.items.push(read(text.slice(start, at)));
    chunks.starts.push(start);
    chunks.gaps.push(Math.min(gap, BLANK_LINE));
    gap = SPACE;
  }
  return chunks;
}
