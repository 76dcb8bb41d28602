import type { Sentiment } from '@ebro/core';
import type { Output } from './bytes.ts';
import { TAGGED_FORMATS, type Input, type Piece, type TagColumn } from './input.ts';
import type { Row } from './row.ts';

export const OUTPUT_FORMATS = [
  'conllu',
  'jsonl',
  'text',
  'csv',
  'tsv',
  'xlsx',
  ...TAGGED_FORMATS,
] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** Plain JSON, so that it can be sent to a worker. */
export interface OutputSpec {
  format: OutputFormat;
  /** Every word, or one result for each document. */
  content: 'annotation' | 'sentiment';
  /** Gives a table of results its `sentiment_why` column. */
  explain?: boolean;
  tagColumn?: TagColumn;
}

/** A writer can also copy a table's `rows` with nothing added. */
export interface WriterSpec extends Omit<OutputSpec, 'content'> {
  content: OutputSpec['content'] | 'rows';
}

/** What is known of a document once all its passages are processed. */
export interface DocumentResult {
  lang?: string;
  sentiment?: Sentiment;
}

/** A serialised sentence. A writer takes the kind that its format's serialiser gives. */
export type Part = string | Uint8Array;

/** The output is everything that its methods return, in order; `joinOutput` makes one piece of it. */
export interface Writer<P extends Part = string> {
  /** Before each input's pieces. */
  begin(input: Pick<Input, 'name' | 'table'>): string;
  /** `parts` is the serialised passage, and `result` comes with a document's last piece. */
  write(piece: Piece, parts: readonly P[], result?: DocumentResult): Output;
  end(): Promise<string | Uint8Array>;
}

/** A writer that needs nothing before or after its pieces. */
export function plainWriter<P extends Part = string>(write: Writer<P>['write']): Writer<P> {
  return { begin: () => '', write, end: () => Promise.resolve('') };
}

/** A document's fields. One that is no row has its id, and its text if that is a single passage. */
export function rowOf({ row, passage, first, last }: Piece): Row {
  if (row) return row;
  const { documentId, text } = passage;
  return first && last
    ? { names: ['id', 'text'], cells: [documentId, text] }
    : { names: ['id'], cells: [documentId] };
}

/** An empty text has no sentiment, which is not the same as a neutral one. */
export function sentimentOf(
  { first, passage }: Piece,
  result?: DocumentResult,
): Sentiment | undefined {
  return first && passage.text.trim() === '' ? undefined : result?.sentiment;
}

export function rounded(value: number): number {
  return value === 0 ? 0 : Number(value.toFixed(4));
}
