import { sentencesOf } from '@ebro/core';
import { formatConllu } from '@ebro/formats';
import { readLabelled, readLines, readTreebank } from '../data.ts';
import type { Task } from './library.ts';
import type { Runner } from './runner.ts';
import { REVIEW_CORPORA } from './samples.ts';
import { figure, printHeading, printRow, type Bench } from './table.ts';

const SENTENCES = 10_000;
const REVIEWS = { most: 1000, least: 100 };
const PAIRS = 4000;
const ONE_PASS = { passes: 1 };

export function trainingCorpus(runner: Runner, scale: number): { file: string; sentences: number } {
  const sentences = sentencesOf(readTreebank('es', 'train')).slice(0, Math.ceil(SENTENCES * scale));
  const text = sentences.map((sentence) => formatConllu(sentence)).join('');
  const { length } = sentences;
  return { file: runner.write(`train-${length}.conllu`, text), sentences: length };
}

function reviewCount(scale: number): number {
  return Math.max(REVIEWS.least, Math.ceil(REVIEWS.most * Math.min(1, scale)));
}

export function labelledReviews(runner: Runner, scale: number): string {
  const reviews = readLabelled(REVIEW_CORPORA.es, 'train').slice(0, reviewCount(scale));
  const lines = reviews.map(({ text, label }) => `${JSON.stringify({ text, label })}\n`);
  return runner.write(`labelled-${lines.length}.jsonl`, lines.join(''));
}

/** The English and the Spanish side of a parallel corpus, tagged. */
function parallelCorpus(runner: Runner, count: number): string[] {
  const pairs = readLines('parallel/europarl/en-es.tsv.gz').slice(0, count);
  return ['en', 'es'].map((lang, column) => {
    const lines = pairs.map((pair) => pair.split('\t')[column]);
    const file = runner.write(`pairs-${lang}.txt`, lines.join('\n\n'));
    runner.command('tag', file, '--lang', lang, '--tagger', 'hmm', '--out', `${file}.conllu`);
    return `${file}.conllu`;
  });
}

export function trainers({ runner, scale }: Bench): void {
  const print = (name: string, data: string, task: Task, command: string[]): void => {
    const library = runner.library(task);
    const files = ['--train', task.file, '--out', runner.path('trained')];
    const { seconds, megabytes } = runner.command('train', ...command, ...files);
    printRow(name, data, figure(library.seconds), figure(seconds), figure(megabytes));
  };
  const printPlugin = (plugin: string, data: string, file: string, options: object = {}): void => {
    const settings = Object.entries(options).map(([name, value]) => `${name}=${String(value)}`);
    const command = plugin === 'classifier' ? ['sentiment', '--lang', 'es'] : [plugin];
    command.push(...settings.flatMap((setting) => ['--set', setting]));
    print([plugin, ...settings].join(' '), data, { kind: 'train', plugin, file, options }, command);
  };
  printHeading('Trainers', ['Trainer', 'Data'], ['Library, s', 'Command, s', 'Peak MB']);

  const { file, sentences } = trainingCorpus(runner, scale);
  for (const plugin of ['tokenizer', 'hmm', 'brill', 'lemmatizer', 'neural']) {
    const options = plugin === 'neural' ? ONE_PASS : {};
    printPlugin(plugin, `${figure(sentences)} sentences`, file, options);
  }
  const reviews = labelledReviews(runner, scale);
  for (const model of ['ngrams', 'cnn', 'lstm']) {
    const options = { model, ...(model !== 'ngrams' && ONE_PASS) };
    printPlugin('classifier', `${figure(reviewCount(scale))} reviews`, reviews, options);
  }
  const pairs = Math.ceil(PAIRS * scale);
  const [toward, text] = parallelCorpus(runner, pairs);
  const task: Task = { kind: 'induce', file: text, toward };
  print('reordering', `${figure(pairs)} tagged pairs`, task, ['reordering', '--toward', toward]);
}
