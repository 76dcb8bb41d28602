// Every view of one or two systems' output against gold annotation or labels.
import { EbroError, type Sentence } from '@ebro/core';
import { buildFormLexicon } from '@ebro/lexica';
import { align, counterpartsOf } from './alignment.ts';
import { annotationSample, type AnnotationMetric } from './annotation-scores.ts';
import { defaultColumn, entriesOf, hasColumn, type Column } from './columns.ts';
import { ConfusionMatrix, type ClassScores, type ConfusionCell } from './confusion.ts';
import {
  countersOf,
  ratesOf,
  transitionsOf,
  type Counters,
  type Rates,
  type Transition,
} from './counters.ts';
import { labelSample, scoreLabels, type LabelMetric, type LabelScores } from './label-scores.ts';
import { bootstrap, pairedTest, type Difference, type Estimate } from './statistics.ts';
import { scoreSwitching, type SwitchingScores } from './switching.ts';
import { TagJudge, type Judgement } from './tag-judge.ts';

export interface Named<T> {
  name: string;
  items: readonly T[];
}

export interface EvaluationOptions {
  column?: Column;
  /** The training corpus, whose lexicon makes each word unknown, unambiguous or ambiguous. */
  train?: readonly Sentence[];
  languages?: readonly string[];
  best?: number;
  seed?: number;
}

export interface TagViews {
  classes: ClassScores[];
  confusion: ConfusionCell[];
}

export interface SystemEvaluation extends TagViews {
  name: string;
  scores: Record<AnnotationMetric, Estimate>;
  counters?: Counters;
  rates?: Rates;
  switching?: SwitchingScores;
  /** Against the first system, for each later one. */
  differences?: Record<AnnotationMetric, Difference>;
  transitions?: Transition[];
}

export interface AnnotationEvaluation {
  gold: { name: string; sentences: number; words: number };
  column: Column;
  /** The metrics whose layers the gold side has. */
  metrics: AnnotationMetric[];
  /** Whether a training corpus was given to sort the words by. */
  withLexicon: boolean;
  systems: SystemEvaluation[];
}

export interface LabelEvaluation {
  gold: { name: string; count: number };
  systems: (LabelScores & {
    name: string;
    intervals: Record<LabelMetric, Estimate>;
    differences?: Record<LabelMetric, Difference>;
  })[];
}

export const DEFAULT_BEST = 3;
const MAX_CLASSES = 200;

const FIELDS = {
  sentences: 'form',
  words: 'form',
  upos: 'upos',
  xpos: 'xpos',
  feats: 'feats',
  lemmas: 'lemma',
  uas: 'head',
  las: 'deprel',
} as const;

export function countWords(sentences: readonly Sentence[]): number {
  return sentences.reduce((count, { words }) => count + words.length, 0);
}

export function tagViewsOf(judgements: readonly Judgement[]): TagViews {
  const matrix = new ConfusionMatrix();
  for (const { confusion } of judgements) matrix.merge(confusion);
  return { classes: matrix.classes(), confusion: matrix.cells() };
}

function has(
  sentences: readonly Sentence[],
  field: (typeof FIELDS)[AnnotationMetric] | 'lang',
): boolean {
  return sentences.some(({ words }) => words.some((word) => word[field] !== undefined));
}

export function evaluateAnnotation(
  { name: goldName, items: gold }: Named<Sentence>,
  systems: readonly Named<Sentence>[],
  options: EvaluationOptions = {},
): AnnotationEvaluation {
  const { train, languages, best = DEFAULT_BEST, seed = 1 } = options;
  const { column = defaultColumn(gold, ...systems.map(({ items }) => items)) } = options;
  if (train && !hasColumn(train, column)) {
    throw new EbroError('option', `the training corpus has no ${column}`, 'Name another column');
  }
  const lexicon = train && buildFormLexicon(entriesOf(train, column));
  const readings = (form: string): number => (lexicon ? (lexicon.get(form)?.length ?? 0) : 1);
  const runs = systems.map(({ name, items }) => {
    const alignment = align(gold, items, { gold: goldName, system: name });
    const judge = new TagJudge({ column, best, readings });
    counterpartsOf(alignment).forEach((found, at) => {
      judge.add(gold[at], found);
    });
    return { name, items, sample: annotationSample(alignment), judgement: judge.judgement() };
  });
  const evaluations = runs.map(({ name, items, sample, judgement }, index): SystemEvaluation => {
    const counters = lexicon && countersOf(judgement.outcomes, judgement.withBest);
    const switching = has(gold, 'lang')
      ? scoreSwitching(gold, items, { column, languages, known: lexicon })
      : undefined;
    return {
      name,
      scores: bootstrap(sample, seed),
      ...tagViewsOf(hasColumn(gold, column) ? [judgement] : []),
      counters,
      rates: counters && ratesOf(counters),
      switching: switching?.mixed.words ? switching : undefined,
      ...(index > 0 && {
        differences: pairedTest(runs[0].sample, sample, seed),
        transitions: transitionsOf(runs[0].judgement.outcomes, judgement.outcomes),
      }),
    };
  });
  return {
    gold: { name: goldName, sentences: gold.length, words: countWords(gold) },
    column,
    metrics: (Object.keys(FIELDS) as AnnotationMetric[]).filter((one) => has(gold, FIELDS[one])),
    withLexicon: lexicon !== undefined,
    systems: evaluations,
  };
}

export function evaluateLabels(
  gold: Named<string>,
  systems: readonly Named<string>[],
  { texts, seed = 1 }: { texts?: readonly string[]; seed?: number } = {},
): LabelEvaluation {
  const classes = [...new Set([gold, ...systems].flatMap(({ items }) => items))];
  if (classes.length > MAX_CLASSES) {
    const reason = `there are ${classes.length} different labels, and the limit is ${MAX_CLASSES}`;
    throw new EbroError('limit', reason, 'Check that the column holds labels');
  }
  const samples = systems.map(({ items }) => labelSample(gold.items, items, classes));
  return {
    gold: { name: gold.name, count: gold.items.length },
    systems: systems.map(({ name, items }, index) => ({
      name,
      ...scoreLabels(gold.items, items, texts),
      intervals: bootstrap(samples[index], seed),
      differences: index > 0 ? pairedTest(samples[0], samples[index], seed) : undefined,
    })),
  };
}
