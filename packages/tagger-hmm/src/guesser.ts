import type { TagCount, TagCounts } from '@ebro/lexica';

/** Unknown words are most like the words seen at most this often. */
const RARE = 10;
const LONGEST_SUFFIX = 6;
/** The weight, in words, of what the next shorter suffix says. */
const SHORTER_SUFFIX_WEIGHT = 3;
const MAX_TAGS = 24;
const NEGLIGIBLE = 0.001;

/** Weighted tags, the heaviest first. */
export type Guess = readonly TagCount[];

function addTo(sorted: TagCount[], tag: number, count: number): void {
  let at = 0;
  while (at < sorted.length && sorted[at].tag !== tag) at++;
  const sum = { tag, count: count + (at < sorted.length ? sorted[at].count : 0) };
  for (; at > 0 && sorted[at - 1].count < sum.count; at--) sorted[at] = sorted[at - 1];
  sorted[at] = sum;
}

/** `a` plus `b` times `factor`. */
export function mix(a: Guess, b: Guess, factor: number): TagCount[] {
  const sum: TagCount[] = [];
  for (const { tag, count } of a) addTo(sum, tag, count);
  for (const { tag, count } of b) addTo(sum, tag, factor * count);
  return sum;
}

/** Words in lower case, capitalised words and the rest are guessed apart. */
function kindOf(form: string): number {
  const first = form.charAt(0);
  if (first >= 'a' && first <= 'z') return 0;
  return first !== first.toLowerCase() ? 1 : first === first.toUpperCase() ? 2 : 0;
}

/** The rows of the lexicon that end in one suffix. The tree of them grows as words ask for it. */
interface Suffix {
  from: number;
  to: number;
  guess: Guess;
  longer?: Map<number, Suffix>;
}

/** A word's tags by its ending. With no ending in common, those of all rare words: the open classes. */
export function createGuesser(lexicon: TagCounts): (form: string) => Guess {
  const { forms } = lexicon;

  const suffixOf = (from: number, to: number, kind: number | undefined, shorter: Guess): Suffix => {
    const votes: TagCount[] = [];
    for (let row = from; row < to; row++) {
      if (kind !== undefined && kindOf(forms[row]) !== kind) continue;
      const entry = lexicon.at(row);
      let seen = 0;
      for (const { count } of entry) seen += count;
      if (kind !== undefined && seen > RARE) continue;
      for (const { tag, count } of entry) addTo(votes, tag, count / seen);
    }
    if (votes.length === 0) return { from, to, guess: shorter, longer: undefined };
    for (const { tag, count } of shorter) addTo(votes, tag, SHORTER_SUFFIX_WEIGHT * count);
    const guess = votes.filter(
      ({ count }, rank) => rank < MAX_TAGS && count > NEGLIGIBLE * votes[0].count,
    );
    let total = 0;
    for (const { count } of guess) total += count;
    for (const vote of guess) vote.count /= total;
    return { from, to, guess, longer: undefined };
  };

  /** The first of the suffix's rows whose letter at `depth` from the end is at least `code`. */
  const firstFrom = ({ from, to }: Suffix, depth: number, code: number): number => {
    while (from < to) {
      const middle = (from + to) >> 1;
      const form = forms[middle];
      if (form.length >= depth && form.charCodeAt(form.length - depth) >= code) to = middle;
      else from = middle + 1;
    }
    return from;
  };

  const roots: (Suffix | undefined)[] = [];
  const rootOf = (kind: number): Suffix => {
    const root = suffixOf(0, forms.length, kind, []);
    return root.guess.length > 0 ? root : suffixOf(0, forms.length, undefined, []);
  };

  return (form) => {
    const kind = kindOf(form);
    let suffix = (roots[kind] ??= rootOf(kind));
    for (let depth = 1; depth <= LONGEST_SUFFIX && depth < form.length; depth++) {
      const code = form.charCodeAt(form.length - depth);
      let longer = suffix.longer?.get(code);
      if (!longer) {
        const from = firstFrom(suffix, depth, code);
        const to = firstFrom(suffix, depth, code + 1);
        if (from === to) break;
        longer = suffixOf(from, to, kind, suffix.guess);
        (suffix.longer ??= new Map()).set(code, longer);
      }
      suffix = longer;
    }
    return suffix.guess;
  };
}
