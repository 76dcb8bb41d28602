import { EbroError } from '@ebro/core';
import { INPUT_FORMATS, type InputFormat } from './input.ts';
import { OUTPUT_FORMATS, type OutputFormat } from './output.ts';

const ALIASES = new Map([
  ['txt', 'text'],
  ['conll', 'conllu'],
  ['json', 'jsonl'],
  ['ndjson', 'jsonl'],
  ['tab', 'tsv'],
  ['vrt', 'vertical'],
]);

/** Of these the reader opens xlsm alone, and tells how to save the others. */
const WORKBOOKS = ['xlsm', 'xls', 'ods'];

/** Compression is the caller's to undo, so `.gz` is looked past. */
function formatNameOf(path: string): string {
  const extension = /\.(\w+)$/.exec(path.replace(/\.gz$/i, ''))?.[1].toLowerCase() ?? '';
  return ALIASES.get(extension) ?? extension;
}

export function inputFormatOf(path: string): InputFormat | undefined {
  const name = formatNameOf(path);
  return WORKBOOKS.includes(name) ? 'xlsx' : INPUT_FORMATS.find((format) => format === name);
}

export function outputFormatOf(path: string): OutputFormat | undefined {
  const name = formatNameOf(path);
  if (WORKBOOKS.includes(name)) {
    const remedy = 'End the name in .xlsx or .csv';
    throw new EbroError('option', `.${name} files cannot be written`, remedy, { file: path });
  }
  return OUTPUT_FORMATS.find((format) => format === name);
}
