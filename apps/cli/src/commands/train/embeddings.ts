import { basename } from 'node:path';
import { encodeModel, type Pipeline } from '@ebro/core';
import { inputFormatOf } from '@ebro/formats';
import { load } from '@ebro/standard';
import type { Command } from 'commander';
import { openFile } from '../../input.ts';
import { counted, note } from '../../messages.ts';
import { addInputOptions, collect, seedOption, workersOption } from '../../options.ts';
import { writeOutput } from '../../output.ts';
import { announce, resolvePack } from '../../packages.ts';
import { withProgress } from '../../progress.ts';
import { parseSettings } from '../../spec.ts';
import { checkFiles, type TrainingFlags } from '../../training.ts';

type Flags = TrainingFlags & { lang?: string; set?: string[]; workers?: number };

async function loadTokenizer(lang: string): Promise<Pipeline> {
  const pack = await resolvePack(lang);
  announce(pack);
  return load(pack, { layers: ['words'] });
}

async function* readSentences(flags: Flags): AsyncGenerator<string[]> {
  const { splitWords } = await import('@ebro/embeddings');
  const tokenizer = flags.lang === undefined ? undefined : await loadTokenizer(flags.lang);
  for (const file of flags.train ?? []) {
    const format = inputFormatOf(file.replace(/\.gz$/i, '')) ?? 'text';
    const from = flags.from ?? (format === 'text' ? 'lines' : format);
    const { annotated, batches } = await openFile(file, { ...flags, from });
    for await (const pieces of batches) {
      const passages = pieces.map(({ passage }) => passage);
      if (!annotated) tokenizer?.process(passages);
      for (const { text, sentences } of passages) {
        if (!annotated && !tokenizer) yield splitWords(text);
        for (const { words } of sentences) yield words.map(({ form }) => form);
      }
    }
  }
}

async function run(flags: Flags): Promise<void> {
  const { out, inputs } = checkFiles(flags);
  const { openEmbeddings, trainEmbeddings } = await import('@ebro/embeddings');
  const { vectorFormatOf, writeVectors } = await import('../../vector-files.ts');
  const base = { embeddings: { threads: flags.workers } };
  const options = parseSettings(flags.set, base, 'embeddings').embeddings;
  const model = await withProgress('embeddings', (onProgress) =>
    trainEmbeddings(readSentences(flags), { options, seed: flags.seed, onProgress }),
  );
  const vectors = openEmbeddings(model);
  if (vectorFormatOf(out)) {
    await writeVectors(out, inputs, vectors);
  } else {
    const info = { ...model.info, trainedOn: inputs.map((file) => basename(file)).join(', ') };
    await writeOutput(out, inputs, encodeModel({ ...model, info }));
  }
  note(`wrote ${out} (${counted(vectors.words.length, 'word')}, ${vectors.dimensions} dimensions)`);
}

export function define(command: Command): void {
  addInputOptions(command)
    .option(
      '--train <file>',
      'text to learn from, a sentence a line (required, repeatable)',
      collect,
    )
    .option('--out <file>', 'word2vec vectors if .vec, .txt or .bin; else a model (required)')
    .option('--lang <pack>', 'split words as this pack does (default: at spaces and signs)')
    .option(
      '--set <option=value>',
      'dimensions, window, negatives, epochs, rate, sample, minCount, minN, maxN or maxNgrams (repeatable)',
      collect,
    )
    .addOption(workersOption('threads; only 1 is repeatable (default: all cores)'))
    .addOption(seedOption())
    .action(run);
}
