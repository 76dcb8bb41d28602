// The result is that of taking each rule in turn, longest first, and scanning the sentence from left
// to right with it. Here a step of that process has the number `rule * length + position`, and
// only the steps that match are visited: a trie finds them and a queue gives them in order.
import { Queue } from './queue.ts';
import type { Rule } from './rules.ts';
import { tagNumber, UNIVERSAL_TAGS, type Tag } from './tags.ts';

const BRANCHES = UNIVERSAL_TAGS.length + 1;
const MAX_PASSES = 100;
const NONE = -1;

export class RuleIndex {
  readonly #rules: readonly Rule[];
  readonly #longest: number;
  /** The child of node n for tag t is at `n * BRANCHES + t`. Node 0 is the root, and no child. */
  readonly #children: Int32Array;
  /** For each node, the first rule whose pattern ends there. */
  readonly #firstRule: Int32Array;
  /** For each rule, the next one with the same pattern. */
  readonly #nextRule: Int32Array;

  constructor(rules: readonly Rule[]) {
    this.#rules = rules.toSorted((a, b) => b.pattern.length - a.pattern.length);
    this.#longest = this.#rules.at(0)?.pattern.length ?? 0;
    const mostNodes = rules.reduce((sum, { pattern }) => sum + pattern.length, 1);
    this.#children = new Int32Array(mostNodes * BRANCHES);
    this.#firstRule = new Int32Array(mostNodes).fill(NONE);
    this.#nextRule = new Int32Array(rules.length);
    let nodes = 1;
    for (let rule = rules.length - 1; rule >= 0; rule--) {
      let node = 0;
      for (const tag of this.#rules[rule].pattern) {
        node = this.#children[node * BRANCHES + tagNumber(tag)] ||= nodes++;
      }
      this.#nextRule[rule] = this.#firstRule[node];
      this.#firstRule[node] = rule;
    }
  }

  /**
   * Position k takes word `order[k]`. With `repeat`, further passes follow until one would give
   * a sequence of tags that has been seen, so that a cycle of rules ends too.
   */
  order(tags: readonly Tag[], repeat = false): number[] {
    const numbers = tags.map(tagNumber);
    const order = tags.map((_, index) => index);
    const seen = repeat && new Set([numbers.join()]);
    this.#pass(numbers, order);
    if (!seen) return order;
    let kept = [...order];
    while (seen.size < MAX_PASSES && !seen.has(numbers.join())) {
      seen.add(numbers.join());
      kept = [...order];
      this.#pass(numbers, order);
    }
    return kept;
  }

  /** The first step after `now` that matches at `position`. */
  #nextStep(tags: readonly number[], position: number, now: number): number {
    const { length } = tags;
    let step = NONE;
    for (let at = position, node = 0; at < length; at++) {
      node = this.#children[node * BRANCHES + tags[at]];
      if (node === 0) break;
      let rule = this.#firstRule[node];
      while (rule !== NONE && rule * length + position <= now) rule = this.#nextRule[rule];
      if (rule !== NONE) step = rule * length + position;
    }
    return step;
  }

  #pass(tags: number[], order: number[]): void {
    const { length } = tags;
    const queue = new Queue();
    const planned = tags.map(() => NONE);
    const plan = (from: number, to: number, now: number): void => {
      for (let position = from; position < to; position++) {
        const step = this.#nextStep(tags, position, now);
        if (step !== NONE && step !== planned[position]) queue.push(step);
        planned[position] = step;
      }
    };
    plan(0, length, NONE);
    const moved: number[] = [];
    const permute = (items: number[], position: number, permutation: readonly number[]): void => {
      for (let k = 0; k < permutation.length; k++) moved[k] = items[position + permutation[k]];
      for (let k = 0; k < permutation.length; k++) items[position + k] = moved[k];
    };
    for (let step = queue.pop(); step !== undefined; step = queue.pop()) {
      const position = step % length;
      if (planned[position] !== step) continue;
      const { permutation } = this.#rules[(step - position) / length];
      permute(tags, position, permutation);
      permute(order, position, permutation);
      plan(Math.max(0, position - this.#longest + 1), position + permutation.length, step);
    }
  }
}
