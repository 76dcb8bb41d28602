import type { Change, Contribution, Offsets, Opinion, Sentence } from '@ebro/core';
import { sumOf } from './scopes.ts';
import type { Stretch } from './triggers.ts';

/** A word or phrase with a score, which its head word holds. */
export interface Holding extends Stretch {
  head: number;
  value: number;
  entry: string;
}

function quote({ words, tokens }: Sentence, { from, to }: Stretch): Offsets & { text: string } {
  const covered = tokens.slice(words[from].token, words[to - 1].token + 1);
  const text = covered.map(({ form, spaceAfter }) => (spaceAfter ? `${form} ` : form)).join('');
  return { start: covered[0].start, end: covered[covered.length - 1].end, text: text.trimEnd() };
}

function indices({ from, to }: Stretch): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

/** Each word's share of a sentence's score and, on request, the record of how it changed. */
export class Ledger {
  readonly shares: number[];
  readonly holdings = new Map<number, Holding>();
  readonly #changes: Change[] | undefined;

  constructor(
    private readonly sentence: Sentence,
    explain: boolean,
  ) {
    this.shares = new Array<number>(sentence.words.length).fill(0);
    this.#changes = explain ? [] : undefined;
  }

  open(holding: Holding): void {
    this.holdings.set(holding.head, holding);
    this.shares[holding.head] = holding.value;
  }

  /** A rule gives a score to a trigger that has none. */
  assign(rule: string, trigger: Stretch & { head: number }, score: number): void {
    const { from, to, head } = trigger;
    if (!this.holdings.has(head)) this.open({ from, to, head, value: 0, entry: rule });
    this.shares[head] = score;
    this.#record(rule, trigger, [head], 0);
  }

  /** Weights the words' joint score and shifts it. They share the shift by their size. */
  transform(
    rule: string,
    trigger: Stretch & { head: number },
    words: readonly number[],
    weight: number,
    shift = 0,
  ): void {
    if (weight === 0 && shift === 0) return;
    const { shares } = this;
    const before = sumOf(shares, words);
    const size = words.reduce((sum, word) => sum + Math.abs(shares[word]), 0);
    const step = (Math.sign(before) * shift) / size;
    for (const word of words) shares[word] += shares[word] * weight - Math.abs(shares[word]) * step;
    this.#record(rule, trigger, words, before);
  }

  #record(
    rule: string,
    trigger: Stretch & { head: number },
    words: readonly number[],
    before: number,
  ): void {
    this.#changes?.push({
      rule,
      ...quote(this.sentence, trigger),
      trigger: trigger.head,
      scope: words
        .flatMap((word) => indices(this.holdings.get(word) ?? { from: word, to: word + 1 }))
        .sort((a, b) => a - b),
      before,
      after: sumOf(this.shares, words),
    });
  }

  close(): Opinion {
    const raw = sumOf(this.shares, [...this.holdings.keys()]);
    if (!this.#changes) return { raw };
    const contributions = [...this.holdings.values()]
      .sort((a, b) => a.from - b.from)
      .map((holding): Contribution => ({
        ...quote(this.sentence, holding),
        words: indices(holding),
        value: holding.value,
        share: this.shares[holding.head],
      }));
    return { raw, trace: { contributions, changes: this.#changes } };
  }
}
