import {
  bareSentence,
  createPipeline,
  EbroError,
  messageOf,
  train,
  type Layer,
  type Model,
  type Pipeline,
  type Reading,
  type Sentence,
} from '@ebro/core';
import {
  buildFormLexicon,
  combineFormLexica,
  orderByAmbiguityClass,
  type FormLexicon,
} from '@ebro/lexica';
import { entriesOf, layerOf } from '../columns.ts';
import { TagJudge, type Judgement } from '../tag-judge.ts';
import { isTrained, trainerOptions, type Cell, type Plan } from './plan.ts';
import { lexicaOf, type LexiconName } from './study.ts';

export interface CellResult {
  trainSeconds: number;
  /** In the order of the tagger's lexica. */
  runs: (Judgement & { tagSeconds: number })[];
}

/** Seconds since any fixed moment. */
export type Clock = () => number;

const BATCH_SENTENCES = 200;
const NO_READINGS: readonly Reading[] = [];

const wallClock: Clock = () => performance.now() / 1000;

function extend(own: FormLexicon, name: LexiconName, { lexica }: Plan): FormLexicon {
  if (name === 'own') return own;
  const withCorpus = name === 'external' ? own : combineFormLexica(own, lexica.corpus);
  if (name === 'corpus') return withCorpus;
  // Graña orders the external tags by the whole corpus; the training set alone leaks nothing.
  return combineFormLexica(withCorpus, orderByAmbiguityClass(lexica.external, own));
}

async function trainTagger(
  { tagger, split }: Cell,
  { column, pack, seed }: Plan,
): Promise<Model | undefined> {
  if (!isTrained(tagger)) return tagger.model;
  // The trainer gets its own words, as the same sentences are other splits' gold.
  const sentences = split.training.map((one) => ({
    ...one,
    words: one.words.map((word) => ({ ...word })),
  }));
  const text = sentences.map((sentence) => sentence.text).join(' ');
  const options = trainerOptions(tagger, column);
  return train(tagger.plugin, {
    train: [{ id: split.name, text, sentences }],
    options,
    pack,
    seed,
  });
}

async function loadTagger(
  { tagger }: Cell,
  { column, pack }: Plan,
  model: Model | undefined,
  withCandidates: boolean,
): Promise<Pipeline> {
  const { plugin, options, before = [], after = [] } = tagger;
  const given: Layer[] = withCandidates ? ['tokens', 'words', 'candidates'] : ['tokens', 'words'];
  const steps = [...before, { plugin, options, model }, ...after];
  const pipeline = await createPipeline(steps, { pack, given, omit: ['tree'] });
  if (pipeline.layers.has(layerOf(column))) return pipeline;
  const remedy = 'Study another column, or convert its tags with a step under "after"';
  throw new EbroError('pipeline', `it does not provide ${layerOf(column)}`, remedy);
}

function withReadings(gold: Sentence, lexicon: FormLexicon): Sentence {
  const sentence = bareSentence(gold);
  for (const word of sentence.words) word.candidates = lexicon.get(word.form) ?? NO_READINGS;
  return sentence;
}

async function measure(plan: Plan, cell: Cell, clock: Clock): Promise<CellResult> {
  const { tagger, split } = cell;
  const { column, best } = plan;
  const trainingStart = clock();
  const model = await trainTagger(cell, plan);
  const result: CellResult = {
    trainSeconds: isTrained(tagger) ? clock() - trainingStart : 0,
    runs: [],
  };
  const own = buildFormLexicon(entriesOf(split.training, column));
  // A lexicon reaches any tagger as the words' candidates.
  const needsCandidates = tagger.plugin.requires.includes('candidates') && !tagger.before?.length;
  for (const name of lexicaOf(tagger)) {
    const lexicon = extend(own, name, plan);
    const withCandidates = name !== 'own' || needsCandidates;
    const pipeline = await loadTagger(cell, plan, model, withCandidates);
    const judge = new TagJudge({
      column,
      best,
      readings: (form) => lexicon.get(form)?.length ?? 0,
    });
    let tagSeconds = 0;
    for (let from = 0; from < split.reference.length; from += BATCH_SENTENCES) {
      const gold = split.reference.slice(from, from + BATCH_SENTENCES);
      const batch = gold.map((one) =>
        withCandidates ? withReadings(one, lexicon) : bareSentence(one),
      );
      const start = clock();
      const { sentences } = pipeline.annotate(batch);
      tagSeconds += clock() - start;
      gold.forEach((sentence, index) => {
        judge.add(sentence, sentences[index].words);
      });
    }
    result.runs.push({ ...judge.judgement(), tagSeconds });
  }
  return result;
}

/** Trains, tags and judges the plan's cell at `index`. A failure names the tagger and the split. */
export async function runCell(plan: Plan, index: number, clock = wallClock): Promise<CellResult> {
  const cell = plan.cells[index];
  try {
    return await measure(plan, cell, clock);
  } catch (error) {
    const where = `"${cell.tagger.name}" on ${cell.split.name}`;
    throw error instanceof EbroError
      ? new EbroError(error.code, `${where}: ${error.reason}`, error.remedy, error.place)
      : new EbroError('training', `${where} failed: ${messageOf(error)}`, 'Mend the plugin');
  }
}
