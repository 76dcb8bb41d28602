import type { Word } from '@ebro/core';
import { isRelation } from './conditions.ts';
import type { Tree } from './tree.ts';

/** Where an operation stands when it fires. */
export interface Site {
  words: readonly Word[];
  tree: Tree;
  shares: readonly number[];
  /** The trigger is `words.slice(from, to)`, and has climbed to `target`. */
  from: number;
  to: number;
  target: number;
  /** The fence leaves open `words.slice(first, last)`. */
  first: number;
  last: number;
}

/** The words that an operation changes, or undefined if there is no score there. */
export type Scope = (site: Site) => number[] | undefined;

/** Groups of words, in the order in which they are tried. */
type Candidates = (site: Site, relation: string) => number[][];

const NEARLY_ZERO = 1e-9;

export function sumOf(shares: readonly number[], words: readonly number[]): number {
  let sum = 0;
  for (const word of words) sum += shares[word];
  return Math.abs(sum) < NEARLY_ZERO ? 0 : sum;
}

function scoredBetween({ shares }: Site, from: number, to: number): number[] {
  const words = [];
  for (let word = from; word < to; word++) if (shares[word] !== 0) words.push(word);
  return words;
}

/** The target itself counts as a branch, or "bueno pero caro" would have none on the left. */
function branches({ tree, target }: Site, keep: (word: number) => boolean): number[][] {
  return [target, ...tree.children(target)]
    .filter(keep)
    .sort((a, b) => a - b)
    .map((word) => (word === target ? [word] : tree.subtree(word)));
}

const CANDIDATES: Record<string, Candidates> = {
  head: ({ target }) => [[target]],
  branch: (site, relation) =>
    branches(site, (word) => word !== site.target && isRelation(site.words[word].deprel, relation)),
  left: (site) => branches(site, (word) => word < site.from),
  right: (site) => branches(site, (word) => word >= site.to),
  all: ({ tree, target }) => [tree.subtree(target)],
  earlier: (site) => [scoredBetween(site, site.first, site.from)],
  later: (site) => [scoredBetween(site, site.to, site.last)],
  previous: (site) => [scoredBetween(site, site.first, site.from).slice(-1)],
  next: (site) => [scoredBetween(site, site.to, site.last).slice(0, 1)],
};

/** `text` is such as `head`, `branch obj` or `next 2`; a number is the reach, in words. */
export function compileScope(text: string): Scope {
  const [kind, ...rest] = text.split(' ');
  const relation = kind === 'branch' ? (rest.shift() ?? '') : '';
  const reach = Number(rest.at(0) ?? Infinity);
  const candidates = CANDIDATES[kind];
  return (site) => {
    const first = Math.max(site.first, site.from - reach);
    const last = Math.min(site.last, site.to + reach);
    for (const group of candidates(site, relation)) {
      const words = group.filter((word) => site.shares[word] !== 0 && word >= first && word < last);
      if (sumOf(site.shares, words) !== 0) return words;
    }
    return undefined;
  };
}
