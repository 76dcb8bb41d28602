import type { Offsets } from './document.ts';

/** A lexicon entry found in a sentence. */
export interface Polarity {
  /** From −5 to 5. */
  value: number;
  entry: string;
  /** A phrase is marked on its first word, and covers this many. */
  length: number;
}

/** A word or phrase that carried polarity. `words` are indices in the sentence. */
export interface Contribution extends Offsets {
  text: string;
  words: number[];
  /** Its value in the lexicon. */
  value: number;
  /** Its part of the sentence's score once every rule has fired. The shares sum to `raw`. */
  share: number;
}

/** A rule that fired: the offsets and `text` are its trigger's. */
export interface Change extends Offsets {
  rule: string;
  text: string;
  trigger: number;
  /** Indices of the words whose joint score went from `before` to `after`. */
  scope: number[];
  before: number;
  after: number;
}

/** The rules' reading of one sentence. */
export interface Opinion {
  raw: number;
  trace?: { contributions: Contribution[]; changes: Change[] };
}

/** A stretch of text and how much it weighed in a document's label. */
export interface Reason extends Offsets {
  text: string;
  weight: number;
  /** The triggers of the rules that changed it, such as `no` or `muy`. */
  modifiers?: string[];
}

export interface Sentiment {
  label: string;
  /** From −1 to 1, so that texts of different length compare. */
  score: number;
  /** The rules' sum. */
  raw?: number;
  lang?: string;
  probabilities?: Record<string, number>;
  /** On request, the heaviest reasons in text order. */
  why?: Reason[];
}

/** Adds a passage's tally to its document's. */
export function addTally(total: number[], tally: readonly number[] = []): number[] {
  tally.forEach((value, index) => (total[index] = (total.at(index) ?? 0) + value));
  return total;
}

const MAX_REASONS = 50;

/** The heaviest reasons, in text order: a long document's explanation stays bounded. */
export function heaviestReasons(reasons: readonly Reason[]): Reason[] {
  return reasons
    .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight) || a.start - b.start)
    .slice(0, MAX_REASONS)
    .sort((a, b) => a.start - b.start);
}
