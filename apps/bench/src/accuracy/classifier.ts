// `accuracy/classifier [CORPUS…] [--split dev]`: binary macro-F1 of the default learner, neutral
// rows left out. Nothing is cached, since the time to train includes the analysis of the texts.
import { parseArgs } from 'node:util';
import { train, type Sentiment } from '@ebro/core';
import { scoreLabels } from '@ebro/evaluation';
import { classifier } from '@ebro/sentiment-learned';
import { load } from '@ebro/standard';
import { readLabelled, type LabelledText, type Split } from '../data.ts';
import { packNamed } from '../packs.ts';

/** Test scores of scikit-learn's LinearSVC over the TF-IDF of word and character n-grams. */
const BASELINES = new Map([
  ['es_opener', 81.8],
  ['es_coah', 94.1],
  ['es_muchocine', 86.8],
  ['es_umsab_tweets', 75.0],
  ['ca_multibooked', 84.7],
  ['eu_multibooked', 83.6],
  ['eu_bec2016_tweets', 87.2],
  ['gl_opener_mt', 79.1],
  ['pt_repro', 96.0],
  ['pt_senticorpus', 71.1],
  ['pt_reli', 73.4],
  ['pt_umsab_tweets', 80.2],
  ['en_opener', 84.8],
  ['en_sst', 82.9],
]);
const BINS = 10;

function readBinary(corpus: string, split: Split): LabelledText[] {
  return readLabelled(corpus, split).filter(({ label }) => label !== 'neutral');
}

/** The mean gap, in points, between the probability of positive and how often that is right. */
function calibrationError(gold: readonly string[], results: (Sentiment | undefined)[]): number {
  const gaps = new Float64Array(BINS);
  results.forEach((result, index) => {
    const probability = result?.probabilities?.positive ?? 0;
    const bin = Math.min(BINS - 1, Math.floor(probability * BINS));
    gaps[bin] += probability - Number(gold[index] === 'positive');
  });
  return (100 * gaps.reduce((sum, gap) => sum + Math.abs(gap), 0)) / gold.length;
}

async function measure(
  corpus: string,
  split: Split,
): Promise<{ macroF1: number; error: number; seconds: number }> {
  const pack = packNamed(corpus.split('_')[0]);
  const before = process.cpuUsage();
  const analyzer = await load(pack, { layers: ['opinion'] });
  const documents = readBinary(corpus, 'train').map(({ text, label }) => ({
    ...analyzer.analyze(text),
    label,
  }));
  const model = await train(classifier, { train: documents, pack });
  const seconds = process.cpuUsage(before).user / 1e6;
  const pipeline = await load(pack, { models: [model] });
  const rows = readBinary(corpus, split);
  const gold = rows.map(({ label }) => label);
  const results = rows.map(({ text }) => pipeline.analyze(text).sentiment);
  const system = results.map((result) => result?.label ?? '');
  const { macroF1 } = scoreLabels(gold, system);
  return { macroF1, error: calibrationError(gold, results), seconds };
}

export async function run(parameters: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: parameters,
    allowPositionals: true,
    options: { split: { type: 'string', default: 'test' } },
  });
  console.log('| Corpus | Macro-F1 | TF-IDF SVM | Gain | Calibration error | CPU s to train |');
  console.log(`| --- |${' ---: |'.repeat(5)}`);
  const gains: number[] = [];
  for (const corpus of positionals.length > 0 ? positionals : BASELINES.keys()) {
    const { macroF1, error, seconds } = await measure(corpus, values.split as Split);
    const baseline = values.split === 'test' ? BASELINES.get(corpus) : undefined;
    const gain = baseline && macroF1 - baseline;
    if (gain !== undefined) gains.push(gain);
    const figures = [macroF1, baseline, gain, error, seconds].map((one) => one?.toFixed(1));
    console.log(`| ${corpus} | ${figures.join(' | ')} |`);
  }
  if (gains.length === 0) return;
  console.log(`\nMean gain: ${(gains.reduce((a, b) => a + b) / gains.length).toFixed(1)}`);
}
