import { EbroError } from '@ebro/core';
import readWorkbook from 'read-excel-file/universal';
import { findColumns, fold, listNames, missingColumn } from './columns.ts';
import type { Content, Piece, ReadOptions, Source } from './input.ts';
import { BATCH_LENGTH, MAX_WORKBOOK_BYTES } from './limits.ts';
import { quote } from './messages.ts';
import type { Cell } from './row.ts';
import { distinctNames, findHeader, HEAD_ROWS, isBlank, rowReader } from './table.ts';

const MAX_BATCH_ROWS = 2000;

interface Sheet {
  sheet: string;
  data: Cell[][];
}

/** A long identifier keeps every digit. */
function parseNumber(text: string): Cell {
  return /^-?[1-9]\d{15,}$/.test(text) ? { json: text } : Number(text);
}

async function readSheets({ name: file, bytes }: Source): Promise<Sheet[]> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > MAX_WORKBOOK_BYTES) {
      const reason = `the workbook is over ${MAX_WORKBOOK_BYTES / 1e6} MB`;
      throw new EbroError('limit', reason, 'Save the sheet as CSV, which has no limit', { file });
    }
    chunks.push(new Uint8Array(chunk));
  }
  try {
    return await readWorkbook(new Blob(chunks), { trim: false, parseNumber });
  } catch {
    const remedy = 'Save it again as an Excel workbook (.xlsx) with no password, or as CSV';
    throw new EbroError('format', 'not a readable xlsx workbook', remedy, { file });
  }
}

function sheetsNamed(file: string, sheets: Sheet[], name: string | undefined): Sheet[] {
  if (name === undefined) return sheets;
  const named = sheets.filter(({ sheet }) => fold(sheet) === fold(name));
  if (named.length > 0) return named;
  const reason = `no sheet is named ${quote(name)}; the sheets are ${listNames(sheets.map(({ sheet }) => sheet))}`;
  throw new EbroError('option', reason, 'Name one with --sheet', { file });
}

function* inBatches(rows: Cell[][], readRow: (cells: Cell[]) => Piece[]): Generator<Piece[]> {
  let batch: Piece[] = [];
  let length = 0;
  for (const piece of rows.flatMap(readRow)) {
    batch.push(piece);
    length += piece.passage.text.length;
    if (length < BATCH_LENGTH && batch.length < MAX_BATCH_ROWS) continue;
    yield batch;
    batch = [];
    length = 0;
  }
  yield batch;
}

export async function readXlsx(source: Source, options: ReadOptions): Promise<Content> {
  const { name } = source;
  const workbook = await readSheets(source);
  const sheets = sheetsNamed(name, workbook, options.sheet).map(({ sheet, data }) => {
    const rows = data.filter((row) => !row.every(isBlank));
    return { sheet, rows, header: findHeader(rows.slice(0, HEAD_ROWS), options) };
  });
  // When no column is wanted, a text column is still the best sign of the data.
  const textColumns = options.textColumns?.length ? options.textColumns : undefined;
  // A cover sheet's title may read like a heading, but it has no rows under it.
  const candidates = sheets.filter(({ header }) => header.columns);
  const filled = candidates.filter(({ rows, header }) => rows.length > header.index + 1);
  const chosen =
    filled.find(({ header }) => findColumns(header.cells, { textColumns })) ??
    filled.at(0) ??
    candidates.at(0);
  if (!chosen?.header.columns) {
    const listing = sheets.map(
      ({ sheet, header }) => `sheet ${quote(sheet)} has ${listNames(header.cells)}`,
    );
    throw missingColumn(
      name,
      sheets.flatMap(({ header }) => header.cells),
      options,
      listing.join('; '),
    );
  }
  const { sheet, rows, header } = chosen;
  if (sheets.length > 1)
    options.onNote?.(`${name}: reading sheet ${quote(sheet)}. Choose another with --sheet.`);
  const names = distinctNames(header.cells);
  return {
    table: { header: header.cells, names, sheet, dialect: { bom: true } },
    batches: inBatches(rows.slice(header.index + 1), rowReader(names, chosen.header.columns)),
  };
}
