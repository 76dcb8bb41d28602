import type { Sentence } from '@ebro/core';
import type { Column } from '../columns.ts';
import {
  countersOf,
  ratesOf,
  transitionsOf,
  type Counters,
  type Rates,
  type Transition,
} from '../counters.ts';
import { countWords, tagViewsOf, type TagViews } from '../evaluate.ts';
import { sum } from '../rates.ts';
import { bootstrap, pairedTest, type Difference, type Estimate } from '../statistics.ts';
import { accuracySample, type Judgement } from '../tag-judge.ts';
import type { CellResult } from './cell.ts';
import type { Cell, Plan } from './plan.ts';
import { tagsOf, type Split } from './splits.ts';
import { lexicaOf, runName } from './study.ts';

export interface Size {
  sentences: number;
  words: number;
}

export interface RunScores extends Rates {
  name: string;
  counters: Counters;
  /** The only part of a result that the seed does not fix. */
  seconds: { training: number; tagging: number };
}

export interface RunTransitions {
  first: string;
  second: string;
  moves: Transition[];
}

export interface TestResult {
  name: string;
  design: Split['design'];
  training: Size;
  reference: Size;
  runs: RunScores[];
  transitions: RunTransitions[];
}

/** The test set if there is one, or else all the folds together, or else the largest bank test. */
export interface Headline {
  tests: string[];
  reference: Size;
  runs: (RunScores & TagViews & { accuracy: Estimate })[];
  differences: (Difference & { first: string; second: string })[];
  transitions: RunTransitions[];
}

export interface StudyResult {
  version: 1;
  title: string;
  column: Column;
  seed: number;
  corpus: Size & { tags: number };
  zero?: Size & { missingTags: string[] };
  headline: Headline;
  tests: TestResult[];
}

/** One tagger under one lexicon, on the references of one or more splits in turn. */
interface Run {
  judgements: Judgement[];
  outcomes: string;
  scores: RunScores;
}

type Results = ReadonlyMap<Cell, CellResult>;

function sizeOf(sentences: readonly Sentence[]): Size {
  return { sentences: sentences.length, words: countWords(sentences) };
}

function runsOn(splits: readonly Split[], plan: Plan, results: Results): Run[] {
  return plan.taggers.flatMap((tagger) => {
    const cells = plan.cells
      .filter((cell) => cell.tagger === tagger && splits.includes(cell.split))
      .flatMap((cell) => results.get(cell) ?? []);
    return lexicaOf(tagger).map((lexicon, index) => {
      const judgements = cells.map(({ runs }) => runs[index]);
      const outcomes = judgements.map((one) => one.outcomes).join('');
      const counters = countersOf(
        outcomes,
        judgements.some(({ withBest }) => withBest),
      );
      const seconds = {
        training: sum(cells.map(({ trainSeconds }) => trainSeconds)),
        tagging: sum(judgements.map(({ tagSeconds }) => tagSeconds)),
      };
      const scores = { name: runName(tagger, lexicon), ...ratesOf(counters), counters, seconds };
      return { judgements, outcomes, scores };
    });
  });
}

function transitionsAmong(runs: readonly Run[], plan: Plan): RunTransitions[] {
  const outcomes = new Map(runs.map((run) => [run.scores.name, run.outcomes]));
  return plan.transitions.map(([first, second]) => ({
    first,
    second,
    moves: transitionsOf(outcomes.get(first) ?? '', outcomes.get(second) ?? ''),
  }));
}

function headlineSplits({ splits }: Plan): readonly Split[] {
  for (const design of ['test', 'fold']) {
    const chosen = splits.filter((split) => split.design === design);
    if (chosen.length > 0) return chosen;
  }
  return splits.toSorted((a, b) => b.training.length - a.training.length).slice(0, 1);
}

function headlineOf(plan: Plan, results: Results): Headline {
  const splits = headlineSplits(plan);
  const reference = splits.flatMap((split) => split.reference);
  const runs = runsOn(splits, plan, results);
  const samples = runs.map(({ outcomes }) => accuracySample(reference, outcomes));
  const names = runs.map(({ scores }) => scores.name);
  return {
    tests: splits.map(({ name }) => name),
    reference: sizeOf(reference),
    runs: runs.map(({ scores, judgements }, index) => ({
      ...scores,
      ...bootstrap(samples[index], plan.seed),
      ...tagViewsOf(judgements),
    })),
    differences: names.flatMap((second, later) =>
      names.slice(0, later).map((first, earlier) => ({
        first,
        second,
        ...pairedTest(samples[earlier], samples[later], plan.seed).accuracy,
      })),
    ),
    transitions: transitionsAmong(runs, plan),
  };
}

export function summarize(plan: Plan, results: Results): StudyResult {
  const { title = 'Tagger study', column, seed, corpus, zero } = plan;
  const [tags, covered] = [tagsOf(corpus, column), tagsOf(zero, column)];
  const missingTags = [...tags].filter((tag) => !covered.has(tag));
  return {
    version: 1,
    title,
    column,
    seed,
    corpus: { ...sizeOf(corpus), tags: tags.size },
    zero: zero.length > 0 ? { ...sizeOf(zero), missingTags } : undefined,
    headline: headlineOf(plan, results),
    tests: plan.splits.map((split) => {
      const runs = runsOn([split], plan, results);
      return {
        name: split.name,
        design: split.design,
        training: sizeOf(split.training),
        reference: sizeOf(split.reference),
        runs: runs.map(({ scores }) => scores),
        transitions: transitionsAmong(runs, plan),
      };
    }),
  };
}
