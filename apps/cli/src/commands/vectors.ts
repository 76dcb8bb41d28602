import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeFile, EbroError, type WordVectors } from '@ebro/core';
import {
  alignVectors,
  indexWords,
  nearestWords,
  scoreAlignment,
  vectorAt,
  type AlignmentOptions,
  type Embeddings,
  type WordPair,
} from '@ebro/embeddings';
import { parseBilingual } from '@ebro/lexica';
import { Option, type Command } from 'commander';
import { readBytes } from '../input.ts';
import { counted, note } from '../messages.ts';
import { integer, seedOption } from '../options.ts';
import { checkOutput, writeOutput } from '../output.ts';
import { readVectors, writeVectors } from '../vector-files.ts';

interface NeighbourFlags {
  count: number;
  in?: string;
  limit?: number;
}

interface AlignFlags extends Omit<AlignmentOptions, 'dictionary'> {
  dictionary?: string;
  test?: string;
  out: string;
  outTarget?: string;
  limit?: number;
}

function queriesOf(
  vectors: WordVectors | Embeddings,
  words: string[],
  file: string,
): Float32Array[] {
  const rows = indexWords(vectors);
  return words.map((word) => {
    const row = rows.get(word);
    if (row !== undefined) return vectorAt(vectors, row);
    const composed = 'vectorOf' in vectors && vectors.vectorOf(word);
    if (composed) return composed;
    const remedy = 'Check its spelling and case';
    throw new EbroError('option', `there is no vector for "${word}"`, remedy, { file });
  });
}

async function listNeighbours(file: string, typed: string[], flags: NeighbourFlags): Promise<void> {
  const words = typed.map((word) => word.normalize());
  const vectors = await readVectors(file, flags.limit);
  const queries = queriesOf(vectors, words, file);
  const { count } = flags;
  // In its own space a word is its own nearest neighbour, and is left out.
  const found = flags.in
    ? await nearestWords(await readVectors(flags.in, flags.limit), queries, {
        count,
        from: vectors,
      })
    : await nearestWords(vectors, queries, { count: count + 1 });
  const lines = words.flatMap((query, index) =>
    found[index]
      .filter(({ word }) => flags.in !== undefined || word !== query)
      .slice(0, count)
      .map(({ word, cosine }) => [query, word, cosine.toFixed(4)])
      .map((cells) => `${cells.map((cell) => cell.replace(/\p{Cc}/gu, '\uFFFD')).join('\t')}\n`),
  );
  await writeOutput(undefined, [], lines.join(''));
}

async function readPairs(file?: string): Promise<WordPair[] | undefined> {
  if (file === undefined) return undefined;
  return parseBilingual(decodeFile(file, await buffer(readBytes(file))));
}

async function align(sourceFile: string, targetFile: string, flags: AlignFlags): Promise<void> {
  const { out, outTarget, limit, start, refinements, seed } = flags;
  const inputs = [sourceFile, targetFile, flags.dictionary ?? [], flags.test ?? []].flat();
  for (const file of outTarget ? [out, outTarget] : [out]) checkOutput(file, inputs);
  if (outTarget && resolve(outTarget) === resolve(out)) {
    throw new EbroError('option', '--out and --out-target are the same file', 'Name two files');
  }
  const dictionary = await readPairs(flags.dictionary);
  const test = await readPairs(flags.test);
  const alignment = await alignVectors(
    await readVectors(sourceFile, limit),
    await readVectors(targetFile, limit),
    { dictionary, start, refinements, seed },
  );
  const { source, target, pairs, similarity } = alignment;
  await writeVectors(out, inputs, source);
  if (outTarget) await writeVectors(outTarget, inputs, target);
  note(`aligned on ${counted(pairs, 'pair')}, whose mean cosine is ${similarity.toFixed(3)}`);
  if (!outTarget) note('the result matches the centred target, which --out-target writes');
  if (!test) return;
  const { words, precision } = await scoreAlignment(alignment, test);
  note(`precision at 1: ${precision.toFixed(2)}% of ${counted(words, 'word')}`);
}

function limitOption(): Option {
  return new Option('--limit <n>', 'read only the first words of a word2vec file').argParser(
    integer(1),
  );
}

export function define(command: Command): void {
  command
    .command('neighbours')
    .alias('neighbors')
    .description('list the nearest words, with their cosines')
    .argument('<vectors>', 'a word2vec file, text or .bin, or an embeddings model')
    .argument('<word...>')
    .option('--count <n>', 'neighbours for each word', integer(1, 1000), 10)
    .option('--in <vectors>', 'look for them in this aligned space, by CSLS')
    .addOption(limitOption())
    .action(listNeighbours);
  command
    .command('align')
    .description("map one language's vectors into another's space")
    .argument('<source>', 'the vectors to map')
    .argument('<target>', 'the vectors whose space they go to')
    .requiredOption('--out <file>', 'the mapped source, as word2vec text or .bin')
    .option('--out-target <file>', 'the target, centred and of unit length like the source')
    .option('--dictionary <file>', 'pairs of a source and a target word (default: unsupervised)')
    .addOption(
      new Option(
        '--start <from>',
        'with no dictionary (default: spelling, given enough shared words)',
      )
        .choices(['similarity', 'spelling'])
        .conflicts('dictionary'),
    )
    .option(
      '--refinements <n>',
      'CSLS rounds (default: 5, or 0 with a dictionary)',
      integer(0, 100),
    )
    .option('--test <file>', 'held-out pairs on which to report precision at 1')
    .addOption(limitOption())
    .addOption(seedOption())
    .action(align);
}
