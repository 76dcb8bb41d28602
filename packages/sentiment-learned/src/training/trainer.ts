import {
  createRandom,
  EbroError,
  sentencesOf,
  type Document,
  type Layer,
  type Model,
  type Sentence,
  type TrainingJob,
} from '@ebro/core';
import { LAYOUT_VERSION, NAME, type Kind, type Layout } from '../layout.ts';
import { inputsOf, openScorer } from '../scorers/open.ts';
import { judge } from '../verdict.ts';
import { learnAverage } from './average.ts';
import { examplesOf, type HeldOut, type Learned, type Lesson } from './examples.ts';
import { readLabels } from './labels.ts';
import { learnNetwork } from './network.ts';
import { learnNgrams } from './ngrams.ts';
import type { TrainingOptions } from './options.ts';
import { fitSoftmax } from './softmax.ts';

const MAX_WORDS = 10_000_000;
/** The weight that a score starts with, for the class that it speaks for. */
const FIRST_WEIGHT = 1.5;

const LEARNERS: Record<Kind, (lesson: Lesson) => Learned | Promise<Learned>> = {
  ngrams: learnNgrams,
  average: learnAverage,
  cnn: learnNetwork,
  lstm: learnNetwork,
};

type Job = TrainingJob<TrainingOptions>;

function chooseKind({ options: { model }, vectors = [] }: Job): Kind {
  const kind = model ?? (vectors.length > 0 ? 'average' : 'ngrams');
  if (kind === 'average' && vectors.length === 0) {
    throw new EbroError('option', 'the model "average" needs word vectors', 'Give --vectors FILE');
  }
  if (kind === 'ngrams' && vectors.length > 0) {
    const remedy = 'Leave them out, or choose average, cnn or lstm';
    throw new EbroError('option', 'the model "ngrams" does not read word vectors', remedy);
  }
  return kind;
}

function withWords(documents: readonly Document[] = []): Document[] {
  return documents.filter(({ sentences }) => sentences.some(({ words }) => words.length > 0));
}

function checkSize(sentences: readonly Sentence[]): void {
  const count = sentences.reduce((sum, { words }) => sum + words.length, 0);
  if (count === 0) {
    const remedy = 'Give texts that are not empty, analysed by a pipeline';
    throw new EbroError('training', 'the training data has no words', remedy);
  }
  if (count > MAX_WORDS) {
    const reason = `the training data has ${count} words, over ${MAX_WORDS}`;
    throw new EbroError('limit', reason, 'Train on a sample');
  }
}

/** The layers that the model will read. */
function chooseLayers(sentences: readonly Sentence[], kind: Kind, rules: boolean): Layer[] {
  if (rules && !sentences.some(({ opinion }) => opinion)) {
    const remedy = 'Analyse the texts up to the layer "opinion", or set rules=false';
    throw new EbroError('training', "the training data lacks the rules' output", remedy);
  }
  const hasLemmas = sentences.some(({ words }) => words.some(({ lemma }) => lemma));
  const grammar: Layer[] = kind === 'ngrams' && hasLemmas ? ['lemma'] : [];
  return rules ? [...grammar, 'polarity', 'opinion'] : grammar;
}

function accuracyOf(layout: Layout, results: readonly HeldOut[]): number {
  const right = results.filter(({ example: { sentences, target }, scores }) => {
    const { label } = judge(layout, inputsOf(layout, scores, sentences));
    return label === layout.classes[target].name;
  });
  return (100 * right.length) / results.length;
}

async function scoresOf(
  layout: Layout,
  { tensors, heldOut }: Learned,
  { dev }: Lesson,
): Promise<Record<string, number> | undefined> {
  if (dev.length === 0) {
    return heldOut.length > 0 ? { 'held-out accuracy': accuracyOf(layout, heldOut) } : undefined;
  }
  const scorer = await openScorer(layout, tensors);
  const results = dev.map((example) => ({ example, scores: scorer.score(example.text) }));
  return { accuracy: accuracyOf(layout, results) };
}

export async function trainClassifier(job: Job): Promise<Model<Layout>> {
  const { options, vectors = [], onProgress } = job;
  const kind = chooseKind(job);
  const [train, dev] = [withWords(job.train), withWords(job.dev)];
  const sentences = sentencesOf(train);
  checkSize(sentences);
  const labelling = readLabels(train, dev, options);
  const { classes } = labelling;
  const layers = chooseLayers(sentences, kind, options.rules);
  const random = createRandom(NAME, job.seed);
  const lesson: Lesson = {
    kind,
    examples: examplesOf(train, labelling, options.balance, random),
    dev: examplesOf(dev, labelling, options.balance, random),
    classes: classes.length,
    layers,
    vectors,
    options,
    random,
    report: (share) => onProgress?.({ done: Math.round(100 * share), total: 100 }),
  };
  const learned = await LEARNERS[kind](lesson);
  const { tensors, network, votes, heldOut } = learned;

  const cases = heldOut.map(({ example, scores }) => ({
    example,
    inputs: inputsOf({ layers }, scores, example.sentences),
  }));
  const prior = classes.map((_, index) =>
    inputsOf({ layers }, votes, []).map((_, input) => (votes[input] === index ? FIRST_WEIGHT : 0)),
  );
  const softmax = await fitSoftmax(cases, prior);
  const config = { kind, classes, layers, scores: votes.length, network, softmax };
  const scores = await scoresOf(config, learned, lesson);
  return { info: { plugin: NAME, version: LAYOUT_VERSION, scores }, config, tensors };
}
