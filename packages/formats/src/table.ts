import { findColumns, type Columns } from './columns.ts';
import { piecesOf, type Piece, type ReadOptions } from './input.ts';
import { cellText, type Cell } from './row.ts';

/** How many rows are looked at to find the header. */
export const HEAD_ROWS = 50;

export interface Header {
  /** Its place among the rows that were looked at. */
  index: number;
  cells: string[];
  /** Undefined when no row names the wanted columns. */
  columns?: Columns;
  /** Ranks the readings of one file; see `meritOf`. */
  merit: number;
}

export function isBlank(cell: Cell): boolean {
  return cell === null || (typeof cell === 'string' && cell.trim() === '');
}

function filledCount(cells: readonly Cell[]): number {
  return cells.filter((cell) => !isBlank(cell)).length;
}

/** A title fills one cell; a header fills several, and most rows below are as wide. */
function headsRows(rows: readonly (readonly Cell[])[], index: number): boolean {
  const below = rows.slice(index + 1).filter(filledCount);
  const alike = below.filter(({ length }) => length === rows[index].length);
  return filledCount(rows[index]) > 1 && alike.length > below.length / 2;
}

const HEADING = /^\p{L}[^.!?]{0,40}$/u;

/**
 * A row that names the wanted columns is the header, but with care for two lookalikes: a title such
 * as "Reviews" above other headings, and prose that was split at its commas.
 */
function meritOf(
  cells: readonly string[],
  named: boolean,
  steady: boolean,
  asked: boolean,
): number {
  if (!named) return steady ? (cells.every((cell) => !cell || HEADING.test(cell)) ? 3 : 1) : 0;
  if (steady) return 5;
  const mayBeTitle = !asked && filledCount(cells) === 1 && !isBlank(cells[0]);
  return mayBeTitle || cells.slice(1).some((cell) => cell.startsWith(' ')) ? 2 : 4;
}

/** Finds the header among a table's first rows, under any titles. */
export function findHeader(rows: readonly (readonly Cell[])[], options: ReadOptions): Header {
  const asked = Boolean(options.textColumns?.length);
  // When no column is wanted, a text column is still the best sign of a header.
  const wantsNone = options.textColumns?.length === 0 && options.labelColumn === undefined;
  let best: Header = { index: 0, cells: [], merit: -1 };
  rows.forEach((row, index) => {
    if (filledCount(row) === 0) return;
    const cells = row.map((cell) => cellText(cell));
    const columns = findColumns(cells, options);
    const named = (wantsNone ? findColumns(cells, {}) : columns) !== undefined;
    const merit = meritOf(cells, named, headsRows(rows, index), asked);
    if (merit > best.merit) best = { index, cells, columns, merit };
  });
  return best;
}

/** Names for columns whose headings are blank or repeated. */
export function distinctNames(header: readonly string[]): string[] {
  const taken = new Set<string>();
  return header.map((heading, index) => {
    let name = heading.trim() ? heading : `column_${index + 1}`;
    while (taken.has(name)) name += `_${index + 1}`;
    taken.add(name);
    return name;
  });
}

/** Several text columns make one document, in which each starts a new sentence. */
export function joinTexts(texts: readonly string[]): string {
  return texts.length === 1 ? texts[0] : texts.filter((text) => text.trim()).join('\n\n');
}

/** Makes each row a document, named by its `id` column or else by its number. */
export function rowReader(
  names: readonly string[],
  { texts, label, id }: Columns,
): (cells: readonly Cell[]) => Piece[] {
  let count = 0;
  return (cells) => {
    const field = (index?: number): string | undefined =>
      index === undefined ? undefined : cellText(cells[index]).trim() || undefined;
    const text = joinTexts(texts.map((index) => cellText(cells[index])));
    count++;
    return piecesOf(text, field(id) ?? String(count), { names, cells }, field(label));
  };
}
