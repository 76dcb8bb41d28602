/**
 * How many words back an earlier use still counts: the length of a long review. Passages are scored
 * apart, so with no such reach a long document's score would hang on where they were cut.
 */
const REACH = 500;

/** Remembers which entries a passage has lately used. */
export class Repetitions {
  readonly #places = new Map<string, number[]>();
  #place = 0;

  /** Moves on by a sentence of this many words. */
  advance(words: number): void {
    this.#place += words;
  }

  /** Records a use, and returns how many came before it within reach. */
  add(key: string): number {
    const places = this.#places.get(key) ?? [];
    this.#places.set(key, places);
    while (places.length > 0 && places[0] < this.#place - REACH) places.shift();
    return places.push(this.#place) - 1;
  }
}
