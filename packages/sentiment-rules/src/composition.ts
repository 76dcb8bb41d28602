import type { Grammar, Rule } from './compile.ts';
import type { ListedWords } from './conditions.ts';
import type { Ledger } from './ledger.ts';
import type { Repetitions } from './repetitions.ts';
import { sumOf, type Site } from './scopes.ts';
import { Tree } from './tree.ts';
import type { Candidate, Stretch } from './triggers.ts';

/** A lexicon entry in the sentence; a score of zero still hides the triggers inside it. */
interface Entry extends Stretch {
  head: number;
  value: number;
}

/** A triggered rule on its way up the tree. */
interface Operation extends Candidate {
  head: number;
  target: number;
}

/**
 * Applies the rules to one sentence. Each operation climbs to its target, and they fire from the
 * leaves up, so a branch is final before anything above it sees it. At one depth, priority decides.
 */
export class Composition {
  #built: Tree | undefined;
  /** For each word, the entry that it is part of. */
  readonly #entries: (Entry | undefined)[];
  /** For each `once` name, the words that its rules have used. */
  readonly #claims = new Map<string, Set<number>>();

  constructor(
    private readonly sentence: ListedWords,
    private readonly ledger: Ledger,
  ) {
    const { words } = sentence;
    this.#entries = new Array<Entry | undefined>(words.length).fill(undefined);
    words.forEach(({ polarity }, from) => {
      if (!polarity) return;
      const to = Math.min(from + polarity.length, words.length);
      const { value, entry } = polarity;
      const holding = { from, to, head: this.#headOf(from, to), value, entry };
      this.#entries.fill(holding, from, to);
      if (value !== 0) ledger.open(holding);
    });
  }

  run(candidates: readonly Candidate[]): void {
    const operations: Operation[] = [];
    for (const { rule, from, to } of candidates) {
      const head = this.#headOf(from, to);
      const operation = { rule, from, to, head, target: head };
      if (this.#triggers(operation)) operations.push(operation);
    }
    const modifiers = new Set(
      operations.filter(({ rule }) => rule.levels === 1).map((o) => o.head),
    );
    for (const operation of operations) {
      if (operation.rule.silence === 'always') this.ledger.shares[operation.head] = 0;
    }
    for (const operation of operations) operation.target = this.#climb(operation, modifiers);
    const depth = ({ target }: Operation): number => this.#tree.depth(target);
    operations.sort((a, b) => depth(b) - depth(a) || b.rule.priority - a.rule.priority);
    for (const operation of operations) this.#fire(operation);
  }

  /** Most sentences fire no rule, and need no tree. */
  get #tree(): Tree {
    return (this.#built ??= new Tree(this.sentence.words));
  }

  #headOf(from: number, to: number): number {
    return to - from === 1 ? from : this.#tree.highest(from, to);
  }

  #triggers({ rule, from, to, head }: Operation): boolean {
    if (!rule.when(this.sentence, head) || rule.unless(this.sentence, head)) return false;
    const entry = this.#entries[head];
    if (!entry || entry.to - entry.from === 1 || rule.lists.length === 0) return true;
    // A phrase consumes its triggers. Its negator still counts: "no volveremos nunca".
    if (entry.value !== 0) this.#claim(rule, [entry.head]);
    return entry.value === 0 && from <= entry.from && to >= entry.to;
  }

  #climb({ rule, head }: Operation, modifiers: ReadonlySet<number>): number {
    if (rule.levels === 'root') return this.#tree.root(head);
    const up = (word: number): number => {
      const parent = this.#tree.up(word);
      return this.#entries[parent]?.head ?? parent;
    };
    let target = head;
    for (let level = 0; level < rule.levels; level++) target = up(target);
    while (rule.through && modifiers.has(target) && this.ledger.shares[target] === 0) {
      const above = up(target);
      if (above === target) break;
      target = above;
    }
    return target;
  }

  #claim({ once }: Rule, words: readonly number[]): void {
    if (once === undefined) return;
    const claimed = this.#claims.get(once) ?? new Set();
    for (const word of words) claimed.add(word);
    this.#claims.set(once, claimed);
  }

  #siteOf({ rule: { fence }, from, to, target }: Operation): Site {
    const { words } = this.sentence;
    let [first, last] = fence ? [from, to] : [0, words.length];
    const open = (word: number): boolean => this.#inPhrase(word) || !fence?.(this.sentence, word);
    while (first > 0 && open(first - 1)) first--;
    while (last < words.length && open(last)) last++;
    return { words, tree: this.#tree, shares: this.ledger.shares, from, to, target, first, last };
  }

  #inPhrase(word: number): boolean {
    const entry = this.#entries[word];
    return entry !== undefined && entry.to - entry.from > 1;
  }

  #fire(operation: Operation): void {
    const { rule, head } = operation;
    const { shares } = this.ledger;
    const own = shares[head];
    if (rule.silence !== 'never' && rule.levels !== 0) shares[head] = 0;
    const site = this.#siteOf(operation);
    for (const scope of rule.scopes) {
      const words = scope(site);
      if (!words) continue;
      this.#apply(operation, words);
      return;
    }
    shares[head] = own;
    if (rule.otherwise === undefined || own !== 0 || this.#claimedIn(rule, site)) return;
    this.ledger.assign(rule.id, operation, rule.otherwise);
    this.#claim(rule, [head]);
  }

  #claimedIn({ once }: Rule, { first, last }: Site): boolean {
    const claimed = once === undefined ? [] : [...(this.#claims.get(once) ?? [])];
    return claimed.some((word) => word >= first && word < last);
  }

  #apply(operation: Operation, scope: readonly number[]): void {
    const { rule, head } = operation;
    const claimed = rule.once === undefined ? undefined : this.#claims.get(rule.once);
    const words = claimed ? scope.filter((word) => !claimed.has(word)) : scope;
    const score = sumOf(this.ledger.shares, words);
    if (score === 0) return;
    const listed = this.sentence.listed[head].find(({ list }) => rule.lists.includes(list));
    const weight = rule.weightOf(score, listed?.value ?? 0);
    this.ledger.transform(rule.id, operation, words, weight, rule.shiftOf(score));
    this.#claim(rule, words);
  }
}

/** Applies the weights that follow the rules. `seen` counts the entries met so far. */
export function reweigh(
  ledger: Ledger,
  { negative, repeated }: Grammar['weights'],
  repetitions: Repetitions,
): void {
  for (const holding of ledger.holdings.values()) {
    const share = ledger.shares[holding.head];
    if (share === 0) continue;
    if (share < 0) ledger.transform('negative-weight', holding, [holding.head], negative - 1);
    if (repeated === 1) continue;
    const times = repetitions.add(share < 0 ? `-${holding.entry}` : holding.entry);
    ledger.transform('repetition', holding, [holding.head], repeated ** times - 1);
  }
}
