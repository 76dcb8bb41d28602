import { createRandom, EbroError, shuffled, type Sentence } from '@ebro/core';
import { tagOf, type Column } from '../columns.ts';
import type { Bank } from './study.ts';

export interface Split {
  name: string;
  design: 'bank' | 'fold' | 'test';
  training: readonly Sentence[];
  reference: readonly Sentence[];
}

export function tagsOf(sentences: readonly Sentence[], column: Column): Set<string> {
  const tags = new Set<string>();
  for (const { words } of sentences) for (const word of words) tags.add(tagOf(word, column));
  return tags;
}

/** A few sentences that hold every tag: for the rarest tag still missing, its densest sentence. */
export function pickCorpusZero(corpus: readonly Sentence[], column: Column): Sentence[] {
  const holders = new Map<string, { sentence: Sentence; tags: string[] }[]>();
  for (const sentence of corpus) {
    const holder = { sentence, tags: [...tagsOf([sentence], column)] };
    for (const tag of holder.tags) {
      if (!holders.get(tag)?.push(holder)) holders.set(tag, [holder]);
    }
  }
  const missing = new Set(holders.keys());
  const zero: Sentence[] = [];
  for (const [tag, candidates] of [...holders].sort((a, b) => a[1].length - b[1].length)) {
    if (!missing.has(tag)) continue;
    const densities = candidates.map(
      ({ sentence, tags }) => tags.filter((one) => missing.has(one)).length / sentence.words.length,
    );
    const chosen = candidates[densities.indexOf(densities.reduce((a, b) => Math.max(a, b)))];
    for (const covered of chosen.tags) missing.delete(covered);
    zero.push(chosen.sentence);
  }
  return zero;
}

/** Tests are named as in Graña's study: `test23` is the third size of the second bank. */
export function bankSplits(
  corpus: readonly Sentence[],
  zero: readonly Sentence[],
  banks: readonly Bank[],
  seed: number,
): Split[] {
  const withheld = new Set(zero);
  const pool = corpus.filter((sentence) => !withheld.has(sentence));
  const draws = banks.flatMap((bank) => Array.from({ length: bank.repeats ?? 1 }, () => bank));
  return draws.flatMap(({ sizes: given, name, repeats = 1 }, draw) => {
    const sizes = [...new Set(given)].sort((a, b) => a - b);
    const largest = sizes[sizes.length - 1];
    if (largest >= pool.length) {
      const reason = `a bank of ${largest} sentences leaves none to test on: the corpus has ${pool.length} outside corpus zero`;
      throw new EbroError('option', reason, 'Choose smaller sizes');
    }
    const order = shuffled(pool, createRandom('bank', seed, draw));
    const reference = order.slice(largest);
    const bank = name !== undefined && repeats === 1 ? name : `${name ?? ''}${draw + 1}`;
    const separator = sizes.length > 9 ? '.' : '';
    return sizes.map((size, index) => ({
      name: `test${bank}${name && sizes.length === 1 ? '' : `${separator}${index + 1}`}`,
      design: 'bank' as const,
      training: [...zero, ...order.slice(0, size)],
      reference,
    }));
  });
}

/** Each sentence is in the reference of exactly one fold. */
export function foldSplits(corpus: readonly Sentence[], folds: number, seed = 1): Split[] {
  if (folds < 2 || folds > corpus.length) {
    const reason = `${corpus.length} sentences cannot make ${folds} folds`;
    throw new EbroError('option', reason, 'Ask for two or more, and at most one a sentence');
  }
  const order = shuffled(corpus, createRandom('folds', seed));
  return Array.from({ length: folds }, (_, fold) => ({
    name: `fold ${fold + 1}`,
    design: 'fold',
    training: order.filter((_, index) => index % folds !== fold),
    reference: order.filter((_, index) => index % folds === fold),
  }));
}
