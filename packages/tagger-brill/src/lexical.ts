// Rules that tag an unknown word by its spelling and its neighbours.
import { memoize } from '@ebro/core';
import type { Problem } from './learner.ts';

const LONGEST_AFFIX = 5;
const ENDING_LENGTH = 2;
const CACHED_ENDINGS = 4000;

export interface UnknownWord {
  form: string;
  /** Its neighbours, as rules spell them. */
  before: string;
  after: string;
}

type IsKnown = (form: string) => boolean;

interface Test {
  holds(word: UnknownWord, text: string, isKnown: IsKnown): boolean;
  /** Texts among which are all that it holds for. `added` are the affixes that make known words. */
  proposals(word: UnknownWord, added: readonly string[]): readonly string[];
}

function affixes(form: string, cut: (size: number) => string): string[] {
  return Array.from({ length: Math.min(LONGEST_AFFIX, form.length - 1) }, (_, i) => cut(i + 1));
}

const prefixes = ({ form }: UnknownWord): string[] => affixes(form, (n) => form.slice(0, n));
const suffixes = ({ form }: UnknownWord): string[] => affixes(form, (n) => form.slice(-n));
const hasPrefix = ({ form }: UnknownWord, x: string): boolean => form.startsWith(x) && form !== x;
const hasSuffix = ({ form }: UnknownWord, x: string): boolean => form.endsWith(x) && form !== x;

/** Brill's tests under his names. */
export const TESTS = {
  hassuf: { holds: hasSuffix, proposals: suffixes },
  haspref: { holds: hasPrefix, proposals: prefixes },
  char: { holds: ({ form }, x) => form.includes(x), proposals: ({ form }) => Array.from(form) },
  deletesuf: {
    holds: (word, x, isKnown) => hasSuffix(word, x) && isKnown(word.form.slice(0, -x.length)),
    proposals: suffixes,
  },
  deletepref: {
    holds: (word, x, isKnown) => hasPrefix(word, x) && isKnown(word.form.slice(x.length)),
    proposals: prefixes,
  },
  addsuf: { holds: ({ form }, x, isKnown) => isKnown(form + x), proposals: (_, added) => added },
  addpref: { holds: ({ form }, x, isKnown) => isKnown(x + form), proposals: (_, added) => added },
  goodright: { holds: ({ before }, x) => before === x, proposals: ({ before }) => [before] },
  goodleft: { holds: ({ after }, x) => after === x, proposals: ({ after }) => [after] },
} satisfies Record<string, Test>;

export type TestName = keyof typeof TESTS;

export interface LexicalRule {
  /** Undefined for a rule that applies whatever the tag. */
  from: number | undefined;
  to: number;
  test: TestName;
  text: string;
}

/** Applies the rules in order to a word with a tag, and gives its new one. */
export function createGuesser<Rule extends LexicalRule>(
  rules: readonly Rule[],
  isKnown: IsKnown,
): (word: UnknownWord, tag: number, onChange?: (rule: Rule) => void) => number {
  const tested = rules.map((rule, order) => {
    const { from, to, test, text } = rule;
    return { from, to, test, text, rule, order, tester: TESTS[test] };
  });
  // Few rules can apply to a word, given its ending and its tag.
  const byEnding = memoize((ending) => {
    const possible = tested.filter(
      ({ test, text }) =>
        (test !== 'hassuf' && test !== 'deletesuf') || ending.endsWith(text.slice(-ENDING_LENGTH)),
    );
    return { possible, byTag: new Map<number, typeof tested>() };
  }, CACHED_ENDINGS);
  return (word, start, onChange) => {
    const { possible, byTag } = byEnding(word.form.slice(-ENDING_LENGTH));
    for (let tag = start, done = -1; ;) {
      let open = byTag.get(tag);
      if (!open) {
        open = possible.filter(({ from, to }) => (from ?? tag) === tag && to !== tag);
        byTag.set(tag, open);
      }
      const next = open.find(
        ({ order, tester, text }) => order > done && tester.holds(word, text, isKnown),
      );
      if (!next) return tag;
      onChange?.(next.rule);
      tag = next.to;
      done = next.order;
    }
  };
}

/** For each of the words, the affixes that turn it into a known one. */
function addedAffixes(
  words: readonly UnknownWord[],
  known: readonly string[],
): Map<string, string[]> {
  const added = new Map(words.map(({ form }): [string, string[]] => [form, []]));
  for (const form of known) {
    for (let size = 1; size <= LONGEST_AFFIX && size < form.length; size++) {
      added.get(form.slice(0, -size))?.push(form.slice(-size));
      added.get(form.slice(size))?.push(form.slice(0, size));
    }
  }
  return added;
}

/** The learner's view of some words. A condition's group is 0, or one more than its tag. */
export function lexicalProblem(
  words: readonly UnknownWord[],
  tags: Int16Array,
  gold: Int16Array,
  known: readonly string[],
): Problem & { decode(group: number, key: number): Omit<LexicalRule, 'to'> } {
  const vocabulary = new Set(known);
  const isKnown: IsKnown = (form) => vocabulary.has(form);
  const added = addedAffixes(words, known);
  const features: { test: TestName; text: string; positions: number[] }[] = [];
  const keysAt = words.map((): number[] => []);
  for (const [test, tester] of Object.entries(TESTS) as [TestName, Test][]) {
    const positionsOf = new Map<string, number[]>();
    words.forEach((word, at) => {
      for (const text of tester.proposals(word, added.get(word.form) ?? [])) {
        if (!tester.holds(word, text, isKnown)) continue;
        const positions = positionsOf.get(text);
        if (!positions) positionsOf.set(text, [at]);
        else if (positions.at(-1) !== at) positions.push(at);
      }
    });
    for (const [text, positions] of positionsOf) {
      // A rule for one word teaches nothing, and a rule's line has no room for spaces or half a pair.
      if (positions.length < 2 || /[\s\p{Cs}]/u.test(text)) continue;
      for (const at of positions) keysAt[at].push(features.length);
      features.push({ test, text, positions });
    }
  }
  return {
    tags,
    gold,
    reach: 0,
    isOpen: () => true,
    allows: () => true,
    eachCondition(at, visit) {
      for (const key of keysAt[at]) {
        visit(0, key);
        visit(tags[at] + 1, key);
      }
    },
    positionsOf: ({ group, key }) =>
      features[key].positions.filter((at) => group === 0 || tags[at] === group - 1),
    decode: (group, key) => ({ ...features[key], from: group === 0 ? undefined : group - 1 }),
  };
}
