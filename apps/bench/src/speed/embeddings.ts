// Ebro's trainer beside fastText's: both commands, whole, on the same words and settings.
import { readFileSync } from 'node:fs';
import { sentencesOf, type WordVectors } from '@ebro/core';
import { indexWords, nearestWords, parseWord2Vec, splitWords, vectorAt } from '@ebro/embeddings';
import { readLines, readTreebank } from '../data.ts';
import { ONE_WORKER } from './features.ts';
import { EBRO, outputOf } from './runner.ts';
import { figure, printHeading, printRow, type Bench } from './table.ts';

const LINES = 20_000;
const PROBES = 2000;

/** What a tagger can get from the vectors: how often a word's nearest one has its tag. */
async function tagAgreement(vectors: WordVectors, tags: Map<string, string>): Promise<number> {
  const rows = indexWords(vectors);
  const probes = [...tags.keys()].filter((word) => rows.has(word)).slice(0, PROBES);
  const queries = probes.map((word) => vectorAt(vectors, rows.get(word) ?? 0));
  const found = await nearestWords(vectors, queries, { count: 20 });
  const agreeing = probes.filter((probe, index) => {
    const nearest = found[index].find(({ word }) => word !== probe && tags.has(word));
    return nearest && tags.get(nearest.word) === tags.get(probe);
  });
  return (100 * agreeing.length) / probes.length;
}

export async function embeddings({ runner, scale }: Bench): Promise<void> {
  const sentences = readLines('raw/es.txt.gz')
    .slice(0, Math.ceil(LINES * scale))
    .map(splitWords);
  const input = runner.write(
    'words.txt',
    sentences.map((words) => `${words.join(' ')}\n`).join(''),
  );
  const stem = runner.path('vectors');
  const tagged = sentencesOf(readTreebank('es', 'dev')).flatMap(({ words }) => words);
  const tags = new Map(tagged.map(({ form, upos = '' }) => [form, upos]));
  const ours = ['train', 'embeddings', '--train', input, '--out', `${stem}.vec`, ...ONE_WORKER];
  const commands = new Map([['ebro', [...EBRO, ...ours]]]);
  if (outputOf('which', 'fasttext')) {
    // The two's defaults differ only in the room for n-grams.
    const settings = ['-thread', '1', '-bucket', '500000', '-verbose', '0'];
    commands.set('fasttext', [
      'fasttext',
      'skipgram',
      '-input',
      input,
      '-output',
      stem,
      ...settings,
    ]);
  }
  const title = `Word vectors from ${figure(sentences.flat().length)} words`;
  printHeading(title, ['Trainer'], ['Seconds', 'Peak MB', 'Nearest word has the same tag']);
  for (const [name, command] of commands) {
    const { seconds, megabytes } = runner.time(command);
    const agreement = Number.isNaN(seconds)
      ? undefined
      : await tagAgreement(parseWord2Vec({ name, bytes: readFileSync(`${stem}.vec`) }), tags);
    printRow(name, figure(seconds), figure(megabytes), figure(agreement, '%'));
  }
}
