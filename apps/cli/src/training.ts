import { existsSync, rmSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import {
  EbroError,
  encodeModel,
  readModel,
  train,
  type Checkpoint,
  type Document,
  type Plugin,
  type TrainingRequest,
} from '@ebro/core';
import { host } from '@ebro/core/host';
import type { Command } from 'commander';
import { note } from './messages.ts';
import { collect, seedOption, type InputFlags } from './options.ts';
import { checkOutput, writeOutput } from './output.ts';
import { withProgress } from './progress.ts';
import { readVectors } from './vector-files.ts';

export interface TrainingFlags extends InputFlags {
  train?: string[];
  dev?: string[];
  out?: string;
  vectors?: string[];
  forms?: string;
  model?: string[];
  seed: number;
}

export function addTrainingOptions(command: Command): Command {
  return command
    .option('--train <file>', 'data to learn from (required, repeatable)', collect)
    .option('--dev <file>', 'data to choose and score the model on (repeatable)', collect)
    .option('--out <file>', 'the model to write (required)')
    .option('--vectors <file>', 'word2vec vectors, text or .bin (repeatable)', collect)
    .addOption(seedOption());
}

/** The files that a run reads and writes, checked before any long work. */
export function checkFiles(flags: TrainingFlags): { out: string; inputs: string[] } {
  const { train: training, dev = [], vectors = [], model = [], forms, out } = flags;
  if (!training) throw new EbroError('option', 'there is no training data', 'Give --train FILE');
  if (!out) throw new EbroError('option', 'the model has nowhere to go', 'Give --out FILE');
  const inputs = [...training, ...dev, ...vectors, ...model, ...(forms ? [forms] : [])];
  checkOutput(out, inputs);
  return { out, inputs };
}

/** The documents of `--train` and `--dev`, each with its file's name as its corpus. */
export async function readSplits(
  flags: TrainingFlags,
  read: (file: string) => Promise<Document[]>,
): Promise<{ train: Document[]; dev?: Document[] }> {
  const readAll = async (files: readonly string[]): Promise<Document[]> => {
    const corpora: Document[][] = [];
    for (const file of files) {
      const documents = await read(file);
      if (documents.length === 0) {
        throw new EbroError('training', 'there is no data in it', 'Check the file and --from', {
          file,
        });
      }
      corpora.push(documents.map((document) => ({ ...document, corpus: file })));
    }
    return corpora.flat();
  };
  return { train: await readAll(flags.train ?? []), dev: flags.dev && (await readAll(flags.dev)) };
}

function checkpointAt(file: string, inputs: readonly string[]): Checkpoint {
  return {
    async load() {
      if (!existsSync(file)) return undefined;
      note(`resuming from ${file}`);
      return readModel(host, file);
    },
    save: (state) => writeOutput(file, inputs, encodeModel(state)),
  };
}

/** Trains under a progress bar and writes the model. A killed run resumes from its checkpoint. */
export async function trainAndSave(
  plugin: Plugin,
  flags: TrainingFlags,
  request: TrainingRequest,
  tagset?: string,
): Promise<void> {
  const { out, inputs } = checkFiles(flags);
  const checkpointFile = `${out}.checkpoint`;
  const checkpoint = checkpointAt(checkpointFile, inputs);
  const vectors =
    flags.vectors && (await Promise.all(flags.vectors.map((file) => readVectors(file))));
  const model = await withProgress(plugin.name, (onProgress) =>
    train(plugin, { ...request, vectors, seed: flags.seed, checkpoint, onProgress }),
  );
  const trainedOn = flags.train?.map((file) => basename(file)).join(', ');
  const info = { ...model.info, trainedOn, tagset: model.info.tagset ?? tagset };
  const bytes = encodeModel({ ...model, info });
  await writeOutput(out, inputs, bytes);
  const { dir, name: stem } = parse(out);
  for (const [ending, text] of Object.entries(plugin.trainer?.readable?.(model) ?? {})) {
    const file = join(dir, `${stem}.${ending}`);
    await writeOutput(file, [...inputs, out], text);
    note(`wrote ${file}`);
  }
  rmSync(checkpointFile, { force: true });
  const scores = Object.entries(info.scores ?? {}).map(([name, n]) => `, ${name} ${n.toFixed(2)}`);
  note(`wrote ${out} (${Math.ceil(bytes.length / 1000)} kB${scores.join('')})`);
}
