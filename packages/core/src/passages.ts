import type { Passage } from './document.ts';

/** The longest passage, in UTF-16 code units. */
export const MAX_PASSAGE_LENGTH = 32_768;

/** Places to cut, best first: a blank line, a sentence's end, a line's end, any space. */
const BREAKS = [
  /\n[^\S\n]*\n/g,
  /[.!?](?<=\p{Ll}{5}.)["»”)]?\s+(?=[\p{Lu}¿¡])/gu,
  /(?<=[.!?])[^\S\n]*\n/g,
  /\n/g,
  /\s/g,
];

/** Where the first passage of an over-long text ends. It looks at that passage's text alone. */
function cutPoint(text: string): number {
  const from = MAX_PASSAGE_LENGTH / 2;
  const window = text.slice(from, MAX_PASSAGE_LENGTH);
  for (const pattern of BREAKS) {
    const match = [...window.matchAll(pattern)].at(-1);
    if (match) return from + match.index + match[0].length;
  }
  const splitsPair = (text.codePointAt(MAX_PASSAGE_LENGTH - 1) ?? 0) > 0xffff;
  return MAX_PASSAGE_LENGTH - Number(splitsPair);
}

/** Cuts one document into passages as its text arrives. The cuts ignore how it was chunked. */
export class PassageCutter {
  #pending = '';
  #offset = 0;

  constructor(private readonly documentId: string) {}

  /** The passages that `chunk` completes. */
  push(chunk: string): Passage[] {
    this.#pending += chunk;
    const passages: Passage[] = [];
    while (this.#pending.length > MAX_PASSAGE_LENGTH) {
      passages.push(this.#take(cutPoint(this.#pending)));
    }
    return passages;
  }

  /** The last passage, which is empty only for an empty document. */
  end(): Passage {
    return this.#take(this.#pending.length);
  }

  #take(length: number): Passage {
    const text = this.#pending.slice(0, length);
    const passage = { documentId: this.documentId, offset: this.#offset, text, sentences: [] };
    this.#pending = this.#pending.slice(length);
    this.#offset += length;
    return passage;
  }
}

export function passagesOf(text: string, documentId: string): Passage[] {
  const cutter = new PassageCutter(documentId);
  return [...cutter.push(text), cutter.end()];
}
