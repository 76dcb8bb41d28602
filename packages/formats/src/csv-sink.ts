import { EbroError } from '@ebro/core';
import Papa from 'papaparse';
import type { Dialect } from './input.ts';
import { quote } from './messages.ts';
import { cellText, type Cell } from './row.ts';
import type { Sink } from './table-writer.ts';

/** What a spreadsheet would run. A signed number or a lone dash calls nothing, and stays as it is. */
const FORMULA = /^(?![+-][\d., ]*(?:[eE][+-]?\d+)?[%€]?$)[=+\-@\t\r＝＋－＠]/;

export function csvSink(format: 'csv' | 'tsv', dialect: Partial<Dialect> = {}): Sink {
  const { decimalMark = '.', newline = '\n', bom = false, delimiter: given = ',' } = dialect;
  const delimiter = format === 'tsv' ? '\t' : given;
  const config = { delimiter, escapeFormulae: FORMULA };
  const plain = new RegExp(`^[\\p{L}\\d][^"\\r\\n${delimiter}]*$`, 'u');
  const field = (cell: Cell): string => {
    const text = typeof cell === 'number' ? String(cell).replace('.', decimalMark) : cellText(cell);
    // Most cells need no quotes, and a call to the library costs far more than this test.
    return text === '' || plain.test(text) ? text : Papa.unparse([[text]], config);
  };
  const lines = (rows: readonly (readonly Cell[])[]): string =>
    rows.map((row) => (row.map(field).join(delimiter) || '""') + newline).join('');
  let width: number | undefined;
  return {
    write(header, rows) {
      const opening = width === undefined ? (bom ? '\uFEFF' : '') + lines([header]) : '';
      width ??= header.length;
      if (header.length === width) return opening + lines(rows);
      const reason = `the column ${quote(header[width])} first appears after the header is written`;
      throw new EbroError(
        'format',
        reason,
        'Write jsonl or xlsx, or give all inputs the same columns',
      );
    },
    end: () => Promise.resolve(''),
  };
}
