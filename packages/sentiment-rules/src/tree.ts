import type { Word } from '@ebro/core';

const NONE = -1;

/** A sentence's tree in pre-order, built with no recursion. A cycle is cut where it is met. */
export class Tree {
  readonly #parents: number[];
  readonly #depths: number[];
  readonly #sizes: number[];
  /** Each word's place in `#order`, where every subtree is one stretch. */
  readonly #places: number[];
  readonly #order: number[] = [];

  constructor(words: readonly Word[]) {
    const count = words.length;
    this.#parents = words.map(({ head = 0 }) => (head <= count ? head - 1 : NONE));
    this.#depths = new Array<number>(count).fill(0);
    this.#sizes = new Array<number>(count).fill(1);
    this.#places = new Array<number>(count).fill(NONE);
    const lastChild = new Array<number>(count).fill(NONE);
    const elderSibling = new Array<number>(count).fill(NONE);
    this.#parents.forEach((parent, word) => {
      if (parent === NONE) return;
      elderSibling[word] = lastChild[parent];
      lastChild[parent] = word;
    });
    for (let word = 0; word < count; word++) {
      if (this.#parents[word] === NONE) this.#walk(word, lastChild, elderSibling);
    }
    for (let word = 0; this.#order.length < count; word++) {
      if (this.#places[word] === NONE) this.#walk(word, lastChild, elderSibling);
    }
    for (let place = count - 1; place >= 0; place--) {
      const word = this.#order[place];
      if (this.#parents[word] !== NONE) this.#sizes[this.#parents[word]] += this.#sizes[word];
    }
  }

  #walk(root: number, lastChild: readonly number[], elderSibling: readonly number[]): void {
    this.#parents[root] = NONE;
    const stack = [root];
    for (let word = stack.pop(); word !== undefined; word = stack.pop()) {
      this.#places[word] = this.#order.push(word) - 1;
      for (let child = lastChild[word]; child !== NONE; child = elderSibling[child]) {
        if (this.#places[child] !== NONE) continue;
        this.#depths[child] = this.#depths[word] + 1;
        stack.push(child);
      }
    }
  }

  /** The word's head; a root is its own. */
  up(word: number): number {
    return this.#parents[word] === NONE ? word : this.#parents[word];
  }

  root(word: number): number {
    let top = word;
    while (this.#parents[top] !== NONE) top = this.#parents[top];
    return top;
  }

  depth(word: number): number {
    return this.#depths[word];
  }

  /** The highest of the words from `from` up to `to`: the head of that phrase. */
  highest(from: number, to: number): number {
    let best = from;
    for (let word = from + 1; word < to; word++) {
      if (this.#depths[word] < this.#depths[best]) best = word;
    }
    return best;
  }

  /** In word order. */
  children(word: number): number[] {
    const children = [];
    const end = this.#places[word] + this.#sizes[word];
    for (let at = this.#places[word] + 1; at < end; at += this.#sizes[this.#order[at]]) {
      children.push(this.#order[at]);
    }
    return children;
  }

  /** The word and all below it. */
  subtree(word: number): number[] {
    return this.#order.slice(this.#places[word], this.#places[word] + this.#sizes[word]);
  }
}
