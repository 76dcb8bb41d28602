// The n-grams of a text. Model files depend on how their keys are made.
import { hashText, memoize, memoizeWords, stripAccents, unstretch, type Layer } from '@ebro/core';
import type { Text } from '../layout.ts';

const SHORTEST = 2;
const LONGEST = 5;
/** Longer words are addresses and the like, whose opening says enough. */
const MAX_LETTERS = 24;
const SEEDS = { word: 1, letters: 2, lemma: 3, pair: 4 };

/** A key's lowest bit says whether it stands for letters or for words. */
export const WORDS = 0;
export const LETTERS = 1;

/** Turns a key into the number of its feature. */
export type Numbering = (key: number) => number;

/** Calls `visit` for each feature of a text, with the place of the word that it ends on. */
export type Features = (text: Text, visit: (feature: number, place: number) => void) => void;

function keyOf(hash: number, kind: number): number {
  return ((hash & ~1) | kind) >>> 0;
}

function combine(first: number, second: number): number {
  const mixed = Math.imul(first ^ (first >>> 13), 0x85ebca6b) + second;
  return Math.imul(mixed ^ (mixed >>> 16), 0xc2b2ae35);
}

/** Capitals, accents and stretched letters make no difference. */
function fold(word: string): string {
  return unstretch(stripAccents(word.slice(0, MAX_LETTERS).toLowerCase()), 2);
}

function describeType(form: string, numberOf: Numbering): { hash: number; features: number[] } {
  const padded = ` ${fold(form)} `;
  const hash = hashText(padded, SEEDS.word) | 0;
  const features = [numberOf(keyOf(hash, WORDS))];
  for (let length = SHORTEST; length <= LONGEST; length++) {
    for (let start = 0; start + length <= padded.length; start++) {
      const letters = hashText(padded, SEEDS.letters, start, start + length);
      features.push(numberOf(keyOf(letters, LETTERS)));
    }
  }
  return { hash, features };
}

export function createFeatures(numberOf: Numbering, layers: readonly Layer[]): Features {
  const typeOf = memoizeWords((form) => describeType(form, numberOf));
  const lemmaOf = memoize((lemma) => numberOf(keyOf(hashText(fold(lemma), SEEDS.lemma), WORDS)));
  const readsLemmas = layers.includes('lemma');
  return (text, visit) => {
    let place = 0;
    for (const words of text) {
      let previous = SEEDS.pair;
      for (const { form, lemma } of words) {
        const { hash, features } = typeOf(form);
        for (const feature of features) visit(feature, place);
        visit(numberOf(keyOf(combine(previous, hash), WORDS)), place);
        if (readsLemmas && lemma) visit(lemmaOf(lemma), place);
        previous = hash;
        place++;
      }
    }
  };
}
