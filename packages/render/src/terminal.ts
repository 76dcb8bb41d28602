import stringWidth from 'string-width';
import { printable } from './text.ts';

export interface TerminalOptions {
  /** Whether to colour with ANSI codes. Off by default. */
  color?: boolean;
}

const CODES = { strong: 1, faint: 2, negative: 31, positive: 32, neutral: 33, accent: 36 };

export type Style = keyof typeof CODES;
export type Cell = string | { text: string; style?: Style };

export interface Table {
  header: readonly string[];
  rows: readonly (readonly Cell[])[];
}

const NARROW = /^[ -~\u00ae-\u02ff]*$/;
const NUMERIC = /^(?:[+−-]?\d[\d.,: –]*%?|< [\d.]+|–|)$/;
/** One very long cell overflows its column instead of widening every row. */
const MAX_COLUMN_WIDTH = 64;

export function widthOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}

export function textOf(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell.text;
}

export function paint(cell: Cell, { color }: TerminalOptions): string {
  const text = printable(textOf(cell));
  if (!color || typeof cell === 'string' || !cell.style || text === '') return text;
  return `\u001b[${CODES[cell.style]}m${text}\u001b[0m`;
}

/** Which columns hold only figures, and so line up on the right. */
export function numericColumns({ header, rows }: Table): boolean[] {
  return header.map((_, column) => rows.every((row) => NUMERIC.test(textOf(row[column]))));
}

export function terminalTable(table: Table, options: TerminalOptions = {}, indent = ''): string {
  const lines = [table.header.map((text): Cell => ({ text, style: 'faint' })), ...table.rows];
  const widths = lines.map((cells) => cells.map((cell) => widthOf(printable(textOf(cell)))));
  const columns = table.header.map((_, column) =>
    widths.reduce((widest, row) => Math.max(widest, Math.min(row[column], MAX_COLUMN_WIDTH)), 0),
  );
  const numeric = numericColumns(table);
  const formatLine = (cells: readonly Cell[], row: number): string => {
    const padded = cells.map((cell, column) => {
      const padding = ' '.repeat(Math.max(0, columns[column] - widths[row][column]));
      return numeric[column] ? padding + paint(cell, options) : paint(cell, options) + padding;
    });
    return `${indent}${padded.join('  ').trimEnd()}\n`;
  };
  return lines.map(formatLine).join('');
}
