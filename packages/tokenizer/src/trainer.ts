import { createRandom, EbroError, sentencesOf, stripAccents, type TrainingJob } from '@ebro/core';
import { createChunkReader, type ChunkReader, type Cutting } from './chunks.ts';
import { learnWeights, type Example, type Option } from './linear-model.ts';
import {
  conventionOf,
  inheritConventions,
  MODEL_VERSION,
  PLUGIN_NAME,
  readDescents,
  stemTensors,
  type Descent,
  type TokenizerModel,
} from './model.ts';
import { samplesOf, type Sample } from './samples.ts';
import { scanChunks } from './scan.ts';
import { findSentenceEnds } from './sentence-ends.ts';
import { keyOf } from './spelling.ts';
import { wordsOf } from './token-type.ts';
import { settleTokens } from './tokens.ts';
import { countUsages, learnStems, learnVocabulary } from './vocabulary.ts';

type Job = TrainingJob<{ reach: number }>;

const WEIGHTS = 2 ** 17;
const JOINT_WEIGHTS = 2 ** 18;
const GO_ON: Option = { prior: 0, features: [] };

/** Accents may have been lost in typing, and a final dot goes either way. */
function comparable(words: readonly string[]): string {
  return stripAccents(keyOf(words.join(' '))).replace(/ \.$/, '.');
}

function rightCutting({ words }: Sample, cuttings: readonly Cutting[], start: number): number {
  const end = cuttings[0].tokens.reduce((sum, { typed }) => sum + typed.length, start);
  const gold: string[] = [];
  for (let at = start; at < end; at++) {
    const found = words.get(at);
    if (found) gold.push(found);
  }
  const wanted = comparable(gold);
  return cuttings.findIndex(({ tokens }) => comparable(tokens.flatMap(wordsOf)) === wanted);
}

/** Segments a sample by its right answers, noting each question that the model would be asked. */
function examplesOf(sample: Sample, read: ChunkReader, reach: number): Example[] {
  const examples: Example[] = [];
  const tokens = settleTokens(scanChunks(sample.text, read), reach, (options, cuttings, start) => {
    const answer = rightCutting(sample, cuttings, start);
    if (answer >= 0) examples.push({ options, answer });
    return Math.max(answer, 0);
  });
  findSentenceEnds(tokens, (end, start) => {
    const ends = sample.sentenceStarts.has(start);
    examples.push({ options: [GO_ON, end], answer: Number(ends) });
    return ends;
  });
  return examples;
}

function emptyModel(reach: number): TokenizerModel {
  const config = { abbreviations: [], starters: [], contractions: [], ambiguous: [], reach };
  return { info: { plugin: PLUGIN_NAME, version: MODEL_VERSION }, config, tensors: {} };
}

/** One language's stems and vocabulary, as a model that has no weights yet. */
function learnLanguage({ train, forms = [] }: Job, descent: Descent): TokenizerModel {
  const sentences = sentencesOf(train);
  const usages = countUsages(sentences);
  const { rules } = conventionOf(descent, undefined);
  const entries = [...sentences.flatMap(({ words }) => words), ...forms];
  const stems = rules.enclitics && learnStems(entries, usages, rules.enclitics);
  return {
    ...emptyModel(0),
    config: { ...learnVocabulary(sentences, usages, { rules, stems }), reach: 0 },
    tensors: stems ? stemTensors(stems) : {},
  };
}

export async function trainTokenizer(job: Job): Promise<TokenizerModel> {
  if (job.train.every(({ sentences }) => sentences.length === 0)) {
    throw new EbroError('training', 'the training data has no sentences', 'Train on CoNLL-U');
  }
  const descents = await readDescents(job);
  const joins = descents.length > 1;
  const model = joins ? emptyModel(job.options.reach) : learnLanguage(job, descents[0]);
  job.onProgress?.({ done: 1, total: 3, note: 'stems' });

  const read = createChunkReader(
    joins ? await inheritConventions(job, descents) : [conventionOf(descents[0], model)],
  );
  const random = createRandom(job.seed, PLUGIN_NAME);
  const examples = Array.from(samplesOf(job.train, random), (sample) =>
    examplesOf(sample, read, model.config.reach),
  ).flat();
  job.onProgress?.({ done: 2, total: 3, note: 'examples' });

  const weights = learnWeights(examples, joins ? JOINT_WEIGHTS : WEIGHTS, random);
  job.onProgress?.({ done: 3, total: 3, note: 'weights' });
  return { ...model, tensors: { ...model.tensors, weights } };
}
