import type { TagCount } from '@ebro/lexica';

/** Tags, each followed by its weight, the heaviest first. Flat, since many thousands are kept. */
export type Guess = readonly number[];

/** Adds up tags' weights in one reused array, since every new word needs a few such sums. */
export class Tally {
  readonly #weights: Float64Array;
  readonly #tags: Int32Array;
  #size = 0;

  constructor(tagCount: number) {
    this.#weights = new Float64Array(tagCount);
    this.#tags = new Int32Array(tagCount);
  }

  /** A weight must be above zero. */
  add(tag: number, weight: number): void {
    if (this.#weights[tag] === 0) this.#tags[this.#size++] = tag;
    this.#weights[tag] += weight;
  }

  addGuess(guess: Guess, factor: number): void {
    for (let i = 0; i < guess.length; i += 2) this.add(guess[i], factor * guess[i + 1]);
  }

  addCounts(entry: readonly TagCount[], factor = 1): void {
    for (const { tag, count } of entry) this.add(tag, factor * count);
  }

  /** Multiplies each tag's weight by its factor, which must be above zero. */
  scale(factorOf: (tag: number) => number): void {
    for (let i = 0; i < this.#size; i++) this.#weights[this.#tags[i]] *= factorOf(this.#tags[i]);
  }

  /**
   * Empties the tally, and gives the `most` heaviest tags that reach `beam` times the first. With
   * a `total`, their weights are scaled to add up to it.
   */
  take(most = Infinity, beam = 0, total?: number): Guess {
    const weights = this.#weights;
    const tags = this.#tags;
    let top = 0;
    for (let i = 0; i < this.#size; i++) top = Math.max(top, weights[tags[i]]);
    let kept = 0;
    for (let i = 0; i < this.#size; i++) {
      const tag = tags[i];
      if (weights[tag] < beam * top) {
        weights[tag] = 0;
        continue;
      }
      let at = kept++;
      for (; at > 0 && weights[tags[at - 1]] < weights[tag]; at--) tags[at] = tags[at - 1];
      tags[at] = tag;
    }
    let sum = 0;
    for (let i = 0; i < kept && i < most; i++) sum += weights[tags[i]];
    const factor = (total ?? sum) / sum;
    const guess = new Array<number>(2 * Math.min(kept, most));
    for (let i = 0; i < kept; i++) {
      if (i < most) {
        guess[2 * i] = tags[i];
        guess[2 * i + 1] = factor * weights[tags[i]];
      }
      weights[tags[i]] = 0;
    }
    this.#size = 0;
    return guess;
  }
}
