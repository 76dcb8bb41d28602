// Rules that tag an unknown word by its spelling and its neighbours.
import type { Problem } from './learner.ts';

const LONGEST_AFFIX = 5;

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
