// The paper's three models and its embedding conditions, as recipes over what each pair has.
import type { Corpus } from './switching-corpora.ts';
import type { Trial } from './switching-trial.ts';
import type { Text, VectorRecipe } from './switching-vectors.ts';

export interface Pair {
  title: string;
  corpus: Corpus;
  /** Its raw texts: in the first language, in the second, and code-switched. */
  first?: Text;
  second?: Text;
  mixed?: Text;
  /** The pair with which it shares a language. */
  relative?: Corpus;
  hasWordLanguages: boolean;
  passes: number;
  seeds: number;
}

const DIALECT = { first: 'ar', hasWordLanguages: false, passes: 12, seeds: 3 } as const;
const SWITCHED = { hasWordLanguages: true, passes: 6, seeds: 3 };

export const HINDI: Pair = {
  ...SWITCHED,
  title: 'Hindi-English',
  corpus: 'hindi',
  second: 'en',
  mixed: 'hi-en',
  relative: 'bangor',
};

/** In the order of the paper's columns. It has none for NArabizi. */
export const PAIRS: readonly Pair[] = [
  { ...DIALECT, title: 'Egyptian', corpus: 'egyptian', second: 'arz', relative: 'levantine' },
  { ...DIALECT, title: 'Levantine', corpus: 'levantine', second: 'apc', relative: 'egyptian' },
  {
    ...SWITCHED,
    title: 'Spanish-English',
    corpus: 'bangor',
    first: 'es',
    second: 'en',
    mixed: 'es-en',
    relative: 'hindi',
    seeds: 1,
  },
  HINDI,
  { ...SWITCHED, title: 'NArabizi', corpus: 'narabizi', mixed: 'narabizi' },
];

export const SMALL_NETWORK = {
  column: 'upos',
  crf: true,
  tree: false,
  noise: false,
  sparsity: 0,
  layers: 1,
  size: 24,
  width: 32,
  rate: 0.015,
  batchWords: 250,
} as const;

/** The pair and its relative, in one order whichever is asked about. */
function familyOf(pair: Pair): Pair[] {
  return PAIRS.filter((other) => other === pair || other.corpus === pair.relative);
}

function textsOf({ first, second, mixed }: Pair): Text[] {
  return [first, second, mixed].filter((text) => text !== undefined);
}

function trainedOn(...texts: Text[]): VectorRecipe[] {
  return [{ kind: 'subword', texts: [...new Set(texts)] }];
}

/** Each gives undefined for a pair that lacks the text. */
const CONDITIONS = {
  random: () => [],
  'first language': ({ first }) => first && trainedOn(first),
  'second language': ({ second }) => second && trainedOn(second),
  'merged monolingual': ({ first, second }) => first && second && trainedOn(first, second),
  'code-switched': ({ mixed }) => mixed && trainedOn(mixed),
  'both together': (pair) => pair.mixed && pair.second && trainedOn(...textsOf(pair)),
  pivot: (pair) => pair.relative && trainedOn(...familyOf(pair).flatMap(textsOf)),
  projected: ({ first, second }) =>
    first && second && [{ kind: 'projected', texts: [first, second] }],
} satisfies Record<string, (pair: Pair) => VectorRecipe[] | undefined>;

/** Each gives the pairs that are learned together and the heads, if the data allows them. */
const ARCHITECTURES = {
  'BiLSTM-CRF': (pair) => ({ pairs: [pair], heads: { wordLang: false } }),
  'related pairs': (pair) =>
    pair.relative && { pairs: familyOf(pair), heads: { wordLang: false, separateHeads: true } },
  'tags and language': (pair) =>
    pair.hasWordLanguages ? { pairs: [pair], heads: { wordLang: true } } : undefined,
} satisfies Record<string, (pair: Pair) => { pairs: Pair[]; heads: Trial['options'] } | undefined>;

export type Condition = keyof typeof CONDITIONS;
export type Architecture = keyof typeof ARCHITECTURES;

export function planTrial(
  pair: Pair,
  architecture: Architecture,
  condition: Condition,
): Omit<Trial, 'seed'> | undefined {
  const plan = ARCHITECTURES[architecture](pair);
  const vectors = plan?.pairs.map((one): VectorRecipe[] | undefined => CONDITIONS[condition](one));
  if (!plan || !vectors?.every((recipes) => recipes !== undefined)) return undefined;
  return {
    corpora: plan.pairs.map(({ corpus }) => corpus),
    vectors: vectors.flat(),
    options: { ...SMALL_NETWORK, ...plan.heads, passes: pair.passes },
  };
}
