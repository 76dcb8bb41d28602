import type { TagCounts } from '@ebro/lexica';
import { Tally, type Guess } from './tally.ts';

/** Unknown words are most like the words seen at most this often. */
const RARE = 10;
const LONGEST_SUFFIX = 6;
/** The weight, in words, of what the next shorter suffix says. */
const SHORTER_SUFFIX_WEIGHT = 3;
const MAX_TAGS = 16;
const NEGLIGIBLE = 0.003;

/** Words in lower case, capitalised words and the rest are guessed apart. */
function kindOf(form: string): number {
  const first = form.charAt(0);
  if (first >= 'a' && first <= 'z') return 0;
  if (first >= 'A' && first <= 'Z') return 1;
  return first !== first.toLowerCase() ? 1 : first === first.toUpperCase() ? 2 : 0;
}

/** The `rows` from `from` to `to` end in one suffix. The tree of these grows as words ask. */
interface Suffix {
  from: number;
  to: number;
  guess: Guess;
  /** The letter that each of the `longer` suffixes adds. */
  letters: string;
  longer: Suffix[];
}

/** Guesses by the endings of some of the lexicon's rows. */
function createSuffixTree(
  lexicon: TagCounts,
  rows: readonly number[],
  votes: Tally,
): (form: string) => Guess {
  const { forms, starts } = lexicon;
  const { tags, counts } = lexicon.tensors;

  const suffixOf = (from: number, to: number, shorter: Guess): Suffix => {
    for (let at = from; at < to; at++) {
      const row = rows[at];
      const seen = lexicon.occurrencesAt(row);
      for (let i = starts[row]; i < starts[row + 1]; i++) votes.add(tags[i], counts[i] / seen);
    }
    votes.addGuess(shorter, SHORTER_SUFFIX_WEIGHT);
    const guess = votes.take(MAX_TAGS, NEGLIGIBLE, 1);
    return { from, to, guess, letters: '', longer: [] };
  };

  /** The first of the rows whose letter at `depth` from the end is at least `code`. */
  const firstFrom = (from: number, to: number, depth: number, code: number): number => {
    while (from < to) {
      const middle = (from + to) >> 1;
      const form = forms[rows[middle]];
      if (form.length >= depth && form.charCodeAt(form.length - depth) >= code) to = middle;
      else from = middle + 1;
    }
    return from;
  };

  const root = suffixOf(0, rows.length, []);
  return (form) => {
    let suffix = root;
    for (let depth = 1; depth <= LONGEST_SUFFIX && depth < form.length; depth++) {
      const letter = form[form.length - depth];
      let at = suffix.letters.indexOf(letter);
      if (at < 0) {
        const from = firstFrom(suffix.from, suffix.to, depth, letter.charCodeAt(0));
        const to = firstFrom(from, suffix.to, depth, letter.charCodeAt(0) + 1);
        if (from === to) break;
        suffix.letters += letter;
        at = suffix.longer.push(suffixOf(from, to, suffix.guess)) - 1;
      }
      suffix = suffix.longer[at];
    }
    return suffix.guess;
  };
}

/** A word's tags by its ending. With no ending in common, those of all rare words: the open classes. */
export function createGuesser(lexicon: TagCounts, tagCount: number): (form: string) => Guess {
  const { forms } = lexicon;
  const votes = new Tally(tagCount);
  const treeOf = (kind: number): ((form: string) => Guess) => {
    const rows: number[] = [];
    for (let row = 0; row < forms.length; row++) {
      if (kindOf(forms[row]) === kind && lexicon.occurrencesAt(row) <= RARE) rows.push(row);
    }
    if (rows.length > 0) return createSuffixTree(lexicon, rows, votes);
    const any = createSuffixTree(lexicon, [...forms.keys()], votes)('');
    return () => any;
  };
  const trees: (((form: string) => Guess) | undefined)[] = [];
  return (form) => {
    const kind = kindOf(form);
    return (trees[kind] ??= treeOf(kind))(form);
  };
}
