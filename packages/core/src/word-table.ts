import { ABSENT } from './key-table.ts';
import { codeAt, lengthOf } from './letters.ts';

/** Differs from run to run, so that no text can be made to collide. No result depends on it. */
const SEED = Math.floor(Math.random() * 2 ** 30);
const NUMBER_BITS = 20;
const NUMBER_MASK = 2 ** NUMBER_BITS - 1;

/** A copy that does not keep alive the larger string that `text` was sliced from. */
export function detach(text: string): string {
  return lengthOf(text) < 13 ? text : ` ${text}`.slice(1);
}

/** Signed, unlike `hashText`, so that it stays a small integer to the engine. */
function hashOf(word: string): number {
  let hash = SEED;
  for (let i = 0, length = lengthOf(word); i < length; i++) {
    hash = Math.imul(hash ^ codeAt(word, i), 0x9e3779b1);
  }
  return hash ^ (hash >>> 15);
}

/**
 * Numbers words in order of arrival. A Map of many thousand strings misses the processor's cache
 * several times a look-up; here a slot holds a word's number and part of its hash, so a look-up
 * reads one slot and, nearly always, no other word.
 */
export class WordTable {
  /** The most words that a table can hold. */
  static readonly MAX_SIZE = NUMBER_MASK;
  readonly words: string[] = [];
  #slots = new Int32Array(16);

  /** The word's number, or `ABSENT`. */
  find(word: string): number {
    const hash = hashOf(word);
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let at = hash & mask; slots[at] !== 0; at = (at + 1) & mask) {
      const number = (slots[at] & NUMBER_MASK) - 1;
      if ((slots[at] ^ hash) >>> NUMBER_BITS === 0 && this.words[number] === word) return number;
    }
    return ABSENT;
  }

  /** Adds a word that is absent, and returns its number. The word is kept: `detach` it first. */
  add(word: string): number {
    const number = this.words.push(word) - 1;
    if (2 * number < this.#slots.length) this.#place(number);
    else this.#rebuild(2 * this.#slots.length);
    return number;
  }

  /** Forgets the later half. The words that came first are mostly the frequent ones. */
  halve(): void {
    this.words.length >>= 1;
    this.#rebuild(this.#slots.length);
  }

  #rebuild(size: number): void {
    this.#slots = new Int32Array(size);
    for (let number = 0; number < this.words.length; number++) this.#place(number);
  }

  #place(number: number): void {
    const hash = hashOf(this.words[number]);
    const slots = this.#slots;
    let at = hash & (slots.length - 1);
    while (slots[at] !== 0) at = (at + 1) & (slots.length - 1);
    slots[at] = (hash & ~NUMBER_MASK) | (number + 1);
  }
}
