import { ABSENT, KeyTable, memoizeWords, vectorRows, type Word } from '@ebro/core';
import type { Tensors } from '../layout.ts';

/** The rank that a missing word counts as, when a text's language is chosen. */
const MISSING_RANK = 1e6;

/** Finds words in several sets of vectors, whose rows are numbered one set after another. */
export class Vocabulary {
  readonly #ranksOf: (form: string) => number[];

  constructor(
    private readonly indexes: readonly KeyTable[],
    private readonly starts: readonly number[],
  ) {
    this.#ranksOf = memoizeWords((form) => vectorRows(indexes, form));
  }

  static load(tensors: Tensors): Vocabulary {
    const starts = [...tensors.starts];
    const indexes = starts.map((_, space) => KeyTable.load(tensors, `words.${space}`));
    return new Vocabulary(indexes, starts);
  }

  save(): Tensors {
    const saved = this.indexes.flatMap((index, at) => Object.entries(index.save(`words.${at}`)));
    return { ...Object.fromEntries(saved), starts: Uint32Array.from(this.starts) };
  }

  /** Each word's row, or else its lemma's, or ABSENT, in the set where the words are commonest. */
  rowsOf(words: readonly Word[]): number[] {
    const ranks = words.map(({ form }) => this.#ranksOf(form));
    const surprises = this.starts.map((_, space) =>
      ranks.reduce((sum, { [space]: rank }) => sum + surprise(rank), 0),
    );
    const space = surprises.indexOf(Math.min(...surprises));
    return words.map(({ lemma }, place) => {
      const own = ranks[place][space];
      const rank = own === ABSENT && lemma ? this.#ranksOf(lemma)[space] : own;
      return rank === ABSENT ? ABSENT : this.starts[space] + rank;
    });
  }
}

/** In whole bits, so that the sum is the same in any order. */
function surprise(rank: number): number {
  return 32 - Math.clz32(rank === ABSENT ? MISSING_RANK : rank);
}
