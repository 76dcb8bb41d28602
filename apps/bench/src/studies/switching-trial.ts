// One tagger, trained and scored. A finished trial is cached, so an interrupted study resumes.
import { bareSentence, createPipeline, train, type Model, type Sentence } from '@ebro/core';
import { scoreSwitching, type SwitchingScores } from '@ebro/evaluation';
import { neural, type TrainingOptions } from '@ebro/neural';
import type { Split } from '../data.ts';
import { cached } from './switching-cache.ts';
import { formsOf, readSplit, type Corpus } from './switching-corpora.ts';
import { buildVectors, type VectorRecipe } from './switching-vectors.ts';

export interface Trial {
  /** Learned from, and scored. */
  corpora: Corpus[];
  /** Only learned from. */
  support?: Corpus[];
  vectors: VectorRecipe[];
  options: Partial<TrainingOptions>;
  seed: number;
}

export interface Outcome {
  dev: SwitchingScores;
  test: SwitchingScores;
  /** How often each `GOLD > GIVEN` pair of unequal tags occurs on test. */
  errors: Record<string, number>;
}

const SPLITS: readonly Split[] = ['train', 'dev', 'test'];

function countErrors(gold: readonly Sentence[], system: readonly Sentence[]): Outcome['errors'] {
  const given = system.flatMap(({ words }) => words);
  const errors = new Map<string, number>();
  for (const [index, { upos }] of gold.flatMap(({ words }) => words).entries()) {
    const pair = `${upos} > ${given[index].upos}`;
    if (upos !== given[index].upos) errors.set(pair, (errors.get(pair) ?? 0) + 1);
  }
  return Object.fromEntries(errors);
}

async function score(model: Model, corpus: Corpus, hasOwnHead: boolean): Promise<Outcome> {
  const step = { plugin: neural, model, options: hasOwnHead ? { corpus } : {} };
  const tagger = await createPipeline([step], { given: ['words'] });
  const known = new Set(formsOf(readSplit(corpus, 'train')).flat());
  const [dev, test] = (['dev', 'test'] as const).map((split) => {
    const gold = readSplit(corpus, split).sentences;
    const system = tagger.annotate(gold.map(bareSentence)).sentences;
    return { gold, system, scores: scoreSwitching(gold, system, { column: 'upos', known }) };
  });
  return { dev: dev.scores, test: test.scores, errors: countErrors(test.gold, test.system) };
}

async function trainTagger({ corpora, support = [], vectors, ...job }: Trial): Promise<Model> {
  const training = [...corpora, ...support].map((corpus) => readSplit(corpus, 'train'));
  // A model holds a table and no n-grams, so every word that it will meet gets its row beforehand.
  const met = corpora.flatMap((corpus) => SPLITS.map((split) => readSplit(corpus, split)));
  const forms = [...met, ...training].flatMap(formsOf).flat();
  const words = [...new Set(forms.map((form) => form.toLowerCase()))];
  const tables = [];
  for (const recipe of vectors) tables.push(await buildVectors(recipe, words));
  const dev = corpora.map((corpus) => readSplit(corpus, 'dev'));
  return train(neural, { ...job, train: training, dev, vectors: tables });
}

async function runTrial(trial: Trial, corpus: Corpus): Promise<Outcome> {
  const bytes = await cached(trial, async () => {
    const model = await trainTagger(trial);
    const hasOwnHead = trial.options.separateHeads ?? false;
    const outcomes = [];
    for (const one of trial.corpora) outcomes.push(await score(model, one, hasOwnHead));
    return JSON.stringify(outcomes);
  });
  return (JSON.parse(bytes.toString()) as Outcome[])[trial.corpora.indexOf(corpus)];
}

/** The outcomes on `corpus` with the seeds from 1 to `seeds`. */
export async function runSeeds(
  trial: Omit<Trial, 'seed'>,
  seeds: number,
  corpus: Corpus,
): Promise<Outcome[]> {
  const outcomes = [];
  for (let seed = 1; seed <= seeds; seed++) {
    outcomes.push(await runTrial({ ...trial, seed }, corpus));
  }
  return outcomes;
}
