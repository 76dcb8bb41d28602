import { EbroError, passagesOf, type Passage } from '@ebro/core';
import type { Row } from './row.ts';

export const TAGGED_FORMATS = ['brill', 'crater', 'vertical', 'galena'] as const;
export type TaggedFormat = (typeof TAGGED_FORMATS)[number];

export const INPUT_FORMATS = [
  'text',
  'lines',
  'jsonl',
  'csv',
  'tsv',
  'xlsx',
  'conllu',
  ...TAGGED_FORMATS,
] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** The field of a word that holds a tagged corpus's one tag. */
export type TagColumn = 'upos' | 'xpos';

export interface Source {
  /** What messages call it. Its extension gives the default format. */
  name: string;
  bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface ReadOptions {
  format?: InputFormat;
  /** A label that `TextDecoder` knows. */
  encoding?: string;
  /** Joined by a blank line. By default the one plain text column; none for an empty list. */
  textColumns?: readonly string[];
  /** The label's column, or several names to try in turn. A dot reaches into a JSON object. */
  labelColumn?: string | readonly string[];
  sheet?: string;
  tagColumn?: TagColumn;
  /** When given, it gets each bad row or sentence and reading goes on. */
  onBad?: (error: EbroError) => void;
  /** Gets what was chosen on the user's behalf, and hints. */
  onNote?: (note: string) => void;
}

/** A passage with its place in its document. Every piece of a document has the same `row`. */
export interface Piece {
  passage: Passage;
  first: boolean;
  last: boolean;
  row?: Row;
  label?: string;
}

/** How a table was saved, so that the result opens in the program that saved it. */
export interface Dialect {
  delimiter: string;
  decimalMark: string;
  newline: string;
  bom: boolean;
}

export interface Table {
  /** The headings as typed, and a distinct name for each. */
  header: readonly string[];
  names: readonly string[];
  dialect?: Partial<Dialect>;
  sheet?: string;
}

export interface Input {
  name: string;
  format: InputFormat;
  /** Whether passages come with their sentences. */
  annotated: boolean;
  table?: Table;
  /** It can be walked once. */
  batches: AsyncIterable<Piece[]>;
}

/** What a reader gives. Its batches may be empty. */
export interface Content {
  table?: Table;
  batches: AsyncIterable<Piece[]> | Iterable<Piece[]>;
}

export function piecesOf(text: string, id: string, row?: Row, label?: string): Piece[] {
  return passagesOf(text, id).map((passage, index, { length }) => ({
    passage,
    first: index === 0,
    last: index === length - 1,
    row,
    label,
  }));
}

/** Hands a bad row's error to `onBad`, or throws it. */
export function reject(error: unknown, { onBad }: ReadOptions): void {
  if (!onBad || !(error instanceof EbroError) || error.code !== 'format') throw error;
  onBad(error);
}
