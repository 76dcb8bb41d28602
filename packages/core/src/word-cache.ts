// Every stage keeps something for each word that it meets. They share one numbering of the words,
// so a word is copied once, and a later stage finds in the processor's cache what an earlier read.
import { ABSENT } from './key-table.ts';
import { codeAt, lengthOf } from './letters.ts';
import { WordTable } from './word-table.ts';

/** The first half to arrive, which are mostly the frequent words, stay when the table is full. */
export const CACHED_WORDS = 2 ** 17;
const MAX_WORD_LENGTH = 64;

const table = new WordTable();
let halvings = 0;

/**
 * A copy that holds no larger text alive, in the engine's narrowest form. One dash makes a passage
 * and all its slices two bytes a letter, on which case mapping and patterns are much slower.
 */
function copyOf(word: string): string {
  const codes = new Array<number>(lengthOf(word));
  for (let i = 0; i < codes.length; i++) codes[i] = codeAt(word, i);
  return String.fromCharCode(...codes);
}

function add(word: string): number {
  if (table.words.length === CACHED_WORDS) {
    table.halve();
    halvings++;
  }
  return table.add(copyOf(word));
}

function numberOf(word: string): number {
  if (lengthOf(word) > MAX_WORD_LENGTH) return ABSENT;
  const number = table.find(word);
  return number === ABSENT ? add(word) : number;
}

/** The shared copy of a word, which is the one to keep: it is compared by its address. */
export function sharedWord(word: string): string {
  const number = numberOf(word);
  return number === ABSENT ? word : table.words[number];
}

/** A bounded map from words to values. It may forget any word at any time. */
export class WordCache<T> {
  readonly #values: (T | undefined)[] = [undefined];
  #halvings = halvings;

  get(word: string): T | undefined {
    const number = this.#numberOf(word);
    return number !== ABSENT && number < this.#values.length ? this.#values[number] : undefined;
  }

  set(word: string, value: T | undefined): void {
    const number = this.#numberOf(word);
    if (number === ABSENT) return;
    const values = this.#values;
    while (values.length <= number) values.push(undefined);
    values[number] = value;
  }

  #numberOf(word: string): number {
    const number = numberOf(word);
    if (this.#halvings !== halvings) {
      this.#values.fill(undefined, CACHED_WORDS / 2);
      this.#halvings = halvings;
    }
    return number;
  }
}

/** Caches a function of a word. `compute` gets the word's shared copy. */
export function memoizeWords<T extends object>(compute: (word: string) => T): (word: string) => T {
  const cache = new WordCache<T>();
  const miss = (word: string): T => {
    const value = compute(sharedWord(word));
    cache.set(word, value);
    return value;
  };
  return (word) => cache.get(word) ?? miss(word);
}
