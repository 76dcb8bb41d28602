import { EbroError } from '@ebro/core';
import writeWorkbook, { type Cell as SheetCell } from 'write-excel-file/universal';
import type { Table } from './input.ts';
import { MAX_CELL_LENGTH, MAX_SHEET_ROWS } from './limits.ts';
import { cellText, isRawJson, type Cell } from './row.ts';
import type { Sink } from './table-writer.ts';

/** Excel keeps this many digits of a number. */
const MAX_DIGITS = 15;
const DAY = 86_400_000;
const COLUMN_WIDTHS = { least: 10, most: 80, sampledRows: 100 };

/** A number for text that says exactly that number, which `007` and a long identifier do not. */
function numberOf(text: string, decimalMark: string): number | undefined {
  if (text.length > MAX_DIGITS || !/^-?\d/.test(text)) return undefined;
  const value = Number(text.replace(decimalMark, '.'));
  // Prices keep their zeros, as in 12.50; three decimals may be a group of thousands.
  const spellings = [String(value), value.toFixed(1), value.toFixed(2)];
  const exact = spellings.some((spelling) => spelling.replace('.', decimalMark) === text);
  return Number.isFinite(value) && exact ? value : undefined;
}

function tooLarge(reason: string): EbroError {
  return new EbroError('limit', `${reason}, which Excel cannot hold`, 'Write csv or jsonl instead');
}

/** Text is stored as text, never as a formula. */
function sheetCell(cell: Cell, decimalMark: string | undefined, row: number): SheetCell {
  if (cell instanceof Date) {
    return {
      value: cell,
      format: cell.getTime() % DAY === 0 ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss',
    };
  }
  if (typeof cell !== 'string' && !isRawJson(cell)) return cell;
  const text = cellText(cell);
  if (text.length > MAX_CELL_LENGTH)
    throw tooLarge(`row ${row} has a cell of over ${MAX_CELL_LENGTH} characters`);
  return (decimalMark === undefined ? undefined : numberOf(text, decimalMark)) ?? text;
}

function columnWidth(rows: readonly SheetCell[][], index: number): { width: number } {
  const { least, most } = COLUMN_WIDTHS;
  const lengths = rows.map(({ [index]: cell }) => (typeof cell === 'string' ? cell.length : least));
  return { width: Math.min(most, Math.max(least, ...lengths) + 2) };
}

/** The cells of a CSV file have no types, so its numbers are told by its decimal mark. */
export function xlsxSink(table?: Table): Sink {
  const data: SheetCell[][] = [];
  return {
    write(_, rows) {
      if (data.length + rows.length >= MAX_SHEET_ROWS)
        throw tooLarge(`the result has over ${MAX_SHEET_ROWS} rows`);
      for (const row of rows)
        data.push(row.map((cell) => sheetCell(cell, table?.dialect?.decimalMark, data.length + 2)));
      return '';
    },
    async end(header) {
      const columns = header.map((_, index) =>
        columnWidth([[...header], ...data.slice(0, COLUMN_WIDTHS.sampledRows)], index),
      );
      const headings = header.map((value): SheetCell => ({ value, fontWeight: 'bold' }));
      const options = { sheet: table?.sheet, stickyRowsCount: 1, columns };
      const blob = await writeWorkbook([headings, ...data], options).toBlob();
      return new Uint8Array(await blob.arrayBuffer());
    },
  };
}
