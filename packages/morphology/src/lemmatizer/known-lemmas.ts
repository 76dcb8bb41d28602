// Which lemmas exist, under the hash of their folded spelling. Finding one gives back its accents.
import { groupBy, hashText, type Model } from '@ebro/core';
import { Inventory } from '../collections.ts';
import { openTable, packTable } from '../hash-table.ts';
import { casingOf, fold } from '../edit.ts';
import type { Example } from './examples.ts';

const MAX_FORMS = 4;

/** `forms` counts the lemma's forms in the treebank; `listed` is 1 if a lexicon has it. */
export type Evidence = readonly [
  accents: string,
  category: string,
  casing: number,
  forms: number,
  listed: number,
];

export type KnownLemmas = (folded: string) => readonly Evidence[];

/** The accented letters from the first on, with a dot for any other: `camión` gives `ó.`. */
function accentsOf(lower: string, folded: string): string {
  const marks = lower.split('').map((letter, index) => (letter === folded[index] ? '.' : letter));
  return marks.join('').replace(/^\.+/, '');
}

export function withAccents(folded: string, accents: string): string {
  if (accents === '') return folded;
  const start = folded.length - accents.length;
  let spelling = folded.slice(0, start);
  for (let i = 0; i < accents.length; i++) {
    spelling += accents[i] === '.' ? folded.charAt(start + i) : accents[i];
  }
  return spelling;
}

export function packKnownLemmas(
  treebank: readonly Example[],
  lexicon: readonly Example[],
): { evidence: Evidence[]; tensors: Model['tensors'] } {
  const inventory = new Inventory<Evidence>();
  const pairs: [number, number][] = [];
  const groups = groupBy([...treebank, ...lexicon], ({ lemma, category }) => lemma + category);
  for (const examples of groups.values()) {
    const { lemma, category } = examples[0];
    const attested = examples.filter(({ weight }) => weight > 0);
    const forms = new Set(attested.map(({ form }) => form.toLowerCase())).size;
    const folded = fold(lemma);
    const id = inventory.idOf([
      accentsOf(lemma.toLowerCase(), folded),
      category,
      casingOf(lemma),
      Math.min(forms, MAX_FORMS),
      Number(attested.length < examples.length),
    ]);
    pairs.push([hashText(folded), id]);
  }
  return { evidence: inventory.items, tensors: packTable('lemmas', pairs, Uint16Array) };
}

export function openKnownLemmas(
  evidence: readonly Evidence[],
  tensors: Model['tensors'],
): KnownLemmas {
  const table = openTable('lemmas', tensors);
  return (folded) => {
    const found: Evidence[] = [];
    for (const id of table(hashText(folded))) found.push(evidence[id]);
    return found;
  };
}
