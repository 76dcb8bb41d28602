import { stripAccents, type TensorData } from '@ebro/core';

const ENDS_WORD = 1;
const LAST_EDGE = 2;
const FLAG_BITS = 2;

/**
 * A minimal acyclic automaton. Verbs share their paradigms in it, so 300,000 forms take some
 * 100 kB. A state is a run of edges; edge 0 is unused, and its link is the first state.
 */
export interface WordSet {
  /** An edge's letter in the low half, and that letter without its accent in the high half. */
  letters: TensorData;
  /** The edge's target state (0 for none), above its flags. */
  links: TensorData;
}

export function buildWordSet(words: Iterable<string>): WordSet {
  const sorted = [...new Set(words)].filter(Boolean).sort();
  const letters = [0];
  const links = [0];
  const states = new Map<string, number>();

  const buildState = (from: number, to: number, depth: number): number => {
    if (from === to) return 0;
    const edges: [letter: string, link: number][] = [];
    for (let start = from, end = from; start < to; start = end) {
      const letter = sorted[start][depth];
      while (end < to && sorted[end][depth] === letter) end++;
      const ends = sorted[start].length === depth + 1;
      const target = buildState(ends ? start + 1 : start, end, depth + 1);
      const flags = (ends ? ENDS_WORD : 0) | (end === to ? LAST_EDGE : 0);
      edges.push([letter, (target << FLAG_BITS) | flags]);
    }
    const signature = edges.join(' ');
    const known = states.get(signature);
    if (known !== undefined) return known;
    states.set(signature, links.length);
    for (const [letter, link] of edges) {
      letters.push(letter.charCodeAt(0) | (stripAccents(letter).charCodeAt(0) << 16));
      links.push(link);
    }
    return links.length - edges.length;
  };

  links[0] = buildState(0, sorted.length, 0);
  return { letters: Uint32Array.from(letters), links: Uint32Array.from(links) };
}

function collect(set: WordSet, bare: string, state: number, path: number[], found: string[]): void {
  const { letters, links } = set;
  const wanted = bare.charCodeAt(path.length);
  for (let edge = state; edge !== 0; edge = links[edge] & LAST_EDGE ? 0 : edge + 1) {
    if (letters[edge] >>> 16 !== wanted) continue;
    path.push(letters[edge] & 0xffff);
    if (path.length < bare.length) collect(set, bare, links[edge] >>> FLAG_BITS, path, found);
    else if (links[edge] & ENDS_WORD) found.push(String.fromCharCode(...path));
    path.pop();
  }
}

/** The set's words that read as `bare` once their accents are gone. */
export function spellingsOf(set: WordSet, bare: string): string[] {
  const found: string[] = [];
  collect(set, bare, set.links[0], [], found);
  return found;
}
