import { statSync } from 'node:fs';
import { EbroError, type Layer } from '@ebro/core';
import { fileError } from '@ebro/core/host';
import { outputFormatOf, textInput, type Input } from '@ebro/formats';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { filesOrStandardInput, openFile, STANDARD_INPUT } from '../input.ts';
import {
  addInputOptions,
  addPipelineOptions,
  seedOption,
  workersOption,
  type InputFlags,
  type PipelineFlags,
} from '../options.ts';
import { withOutput } from '../output.ts';
import { filesOf, loadSpec } from '../spec.ts';
import { CORPUS_LAYERS } from './annotate.ts';
import { createDispatcher } from './dispatch.ts';
import { tuneEngine } from './engine.ts';
import type { Job } from './job.ts';
import { stream } from './stream.ts';
import { FORMATS, loadWriter, type Format, type OutputSpec } from './writers.ts';

export interface RunFlags extends InputFlags, PipelineFlags {
  text?: string;
  to?: Format;
  out?: string;
  workers?: number;
  seed: number;
}

/** The arguments and options of every command that streams text through a pipeline. */
export function addRunOptions(command: Command, piped: Format): Command {
  const to = `output format (default: by --out's extension, table on a terminal, else ${piped})`;
  command
    .argument('[file...]', 'files to read (default: standard input)')
    .option('--text <text>', 'a text to read in place of files');
  return addInputOptions(addPipelineOptions(command))
    .addOption(new Option('--to <format>', to).choices(FORMATS))
    .option('--out <file>', 'write here and not to standard output')
    .addOption(workersOption('threads (default: all cores on large input)'))
    .addOption(seedOption());
}

export function keepOption(): Option {
  const layers = [...CORPUS_LAYERS.keys()];
  const description = `layers of an annotated input to leave as they are: ${layers.join(',')}`;
  return new Option('--keep <layers>', description).argParser((list, earlier?: Layer[]) => [
    ...(earlier ?? []),
    ...list.split(',').map((name) => {
      const layer = layers.find((known) => known === name.trim());
      if (layer) return layer;
      throw new InvalidArgumentError(`Choose among ${layers.join(', ')}.`);
    }),
  ]);
}

function formatOf({ to, out }: RunFlags, piped: Format): Format {
  if (to) return to;
  if (out === undefined) return process.stdout.isTTY ? 'table' : piped;
  return /\.html?(\.gz)?$/i.test(out) ? 'html' : (outputFormatOf(out) ?? piped);
}

/** The output that the flags ask for; `piped` is the format when nothing else says. */
export function outputOf(
  flags: RunFlags,
  piped: Format,
  content: OutputSpec['content'] = 'annotation',
): OutputSpec {
  const { stdout } = process;
  const color = flags.out === undefined && stdout.isTTY && stdout.hasColors();
  return { format: formatOf(flags, piped), content, color };
}

function sizeOf(file: string): number {
  if (file === STANDARD_INPUT) return 0;
  try {
    return statSync(file).size;
  } catch (error) {
    throw fileError(file, error);
  }
}

export async function runJob(named: readonly string[], flags: RunFlags, job: Job): Promise<void> {
  const { text, out, workers } = flags;
  if (text !== undefined && named.length > 0) {
    throw new EbroError('option', 'there are both files and --text', 'Give one or the other');
  }
  if (job.output.format === 'xlsx' && out === undefined && process.stdout.isTTY) {
    throw new EbroError('option', 'a workbook cannot be shown here', 'Name a file with --out');
  }
  const files = text === undefined ? filesOrStandardInput(named) : [];
  const size = files.reduce((sum, file) => sum + sizeOf(file), 0);
  async function* inputs(): AsyncGenerator<Input> {
    if (text !== undefined)
      yield await textInput(text, { format: flags.from, textColumns: flags.textColumn });
    for (const file of files) yield await openFile(file, flags);
  }
  tuneEngine();
  const { packs, analyzers } = await loadSpec(job.pipeline);
  const writer = await loadWriter(job.output);
  const dispatcher = createDispatcher(job, analyzers, { workers, size });
  try {
    await withOutput(out, [...files, ...filesOf(job.pipeline)], (write) =>
      stream(inputs(), { packs, analyzers, dispatcher, writer, write }),
    );
  } finally {
    await dispatcher.close();
  }
}
