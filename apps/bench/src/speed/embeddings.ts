// `speed/embeddings [LINES] [THREADS]`: both commands, whole, on the same words and settings.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sentencesOf, type WordVectors } from '@ebro/core';
import { indexWords, nearestWords, parseWord2Vec, splitWords, vectorAt } from '@ebro/embeddings';
import { readLines, readTreebank } from '../data.ts';

const EBRO = join(import.meta.dirname, '../../../cli/bin/ebro.js');
const PROBES = 2000;

/** Seconds on the clock and of processor time, or nothing when the program cannot run. */
function time(command: string[]): { wall: number; cpu: number } | undefined {
  const script = 'TIMEFORMAT="%R %U %S"; time "$@" >/dev/null 2>&1';
  const { status, stderr } = spawnSync('bash', ['-c', script, 'time', ...command], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  });
  const [wall, user, system] = stderr.split(' ').map(Number);
  return status === 0 ? { wall, cpu: user + system } : undefined;
}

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

export async function run([lines = '20000', threads = '1']: string[]): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'ebro-embeddings-'));
  const [input, output] = [join(folder, 'text.txt'), join(folder, 'vectors')];
  const sentences = readLines('raw/es.txt.gz').slice(0, Number(lines)).map(splitWords);
  writeFileSync(input, sentences.map((words) => `${words.join(' ')}\n`).join(''));
  const tagged = sentencesOf(readTreebank('es', 'dev')).flatMap(({ words }) => words);
  const tags = new Map(tagged.map(({ form, upos = '' }) => [form, upos]));
  // Their defaults differ only in the room for n-grams.
  const commands = {
    ebro: [
      process.execPath,
      ...process.execArgv,
      EBRO,
      'train',
      'embeddings',
      '--train',
      input,
    ].concat(['--out', `${output}.vec`, '--workers', threads]),
    fasttext: [
      'fasttext',
      'skipgram',
      '-input',
      input,
      '-output',
      output,
      '-thread',
      threads,
    ].concat(['-bucket', '500000']),
  };
  console.log(`${sentences.flat().length} words, threads: ${threads}\n`);
  console.log(
    '| Trainer | Seconds | CPU seconds | Neighbour has the same tag |\n| --- | ---: | ---: | ---: |',
  );
  try {
    for (const [name, command] of Object.entries(commands)) {
      const taken = time(command);
      if (!taken) {
        console.error(`${name} is not installed, or failed`);
        continue;
      }
      const vectors = parseWord2Vec({ name, bytes: readFileSync(`${output}.vec`) });
      const figures = [taken.wall, taken.cpu, await tagAgreement(vectors, tags)];
      console.log(`| ${name} | ${figures.map((figure) => figure.toFixed(1)).join(' | ')} |`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
