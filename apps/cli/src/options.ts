import { InvalidArgumentError, Option, type Command } from 'commander';
import { INPUT_FORMATS, type InputFormat } from '@ebro/formats';

/** The parser of a repeatable option. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** The parser of a whole number. */
export function integer(least: number, most = Number.MAX_SAFE_INTEGER): (value: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `${least} to ${most}`;
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most)
      return Number(value);
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };
}

export interface InputFlags {
  from?: InputFormat;
  encoding?: string;
  textColumn?: string[];
  sheet?: string;
  skipBad?: boolean;
}

export function addInputOptions(command: Command): Command {
  const from = new Option('--from <format>', 'input format (default: by extension, else text)');
  return command
    .addOption(from.choices(INPUT_FORMATS))
    .option('--encoding <name>', 'of the input, such as windows-1252 (default: utf-8)')
    .option('--text-column <name>', 'the column or field with the text (repeatable)', collect)
    .option('--sheet <name>', "the workbook's sheet (default: the first with the text column)")
    .option('--skip-bad', 'list bad rows and sentences and go on without them');
}

export interface PipelineFlags {
  lang?: string;
  tagger?: string;
  plugin?: string[];
  set?: string[];
  model?: string[];
}

export function addPipelineOptions(command: Command): Command {
  return command
    .option(
      '--lang <pack>',
      'auto, es, ca, gl, pt, eu, en, iberian, es-en, a package or folder, or a list to choose among (default: auto)',
    )
    .option('--tagger <name>', 'neural, hmm, brill, a package or a folder (default: neural)')
    .option('--plugin <name>', 'a further plugin, package or folder (repeatable)', collect)
    .option('--set <plugin.option=value>', "a plugin's option (repeatable)", collect)
    .option('--model <file>', "a model to use in place of the pack's (repeatable)", collect);
}

export function seedOption(): Option {
  return new Option('--seed <n>', 'seed of every random choice').argParser(integer(0)).default(1);
}

const MAX_WORKERS = 256;

export function workersOption(description = 'threads (default: all cores)'): Option {
  return new Option('--workers <n>', description).argParser(integer(1, MAX_WORKERS));
}
