import { EbroError } from '@ebro/core';
import { missingColumn, type Columns } from './columns.ts';
import { CsvRecords, type CsvRecord } from './csv-records.ts';
import { peek, type TextStream } from './decode.ts';
import { reject, type Content, type Piece, type ReadOptions } from './input.ts';
import { distinctNames, findHeader, HEAD_ROWS, isBlank, rowReader, type Header } from './table.ts';

const DELIMITERS = [',', ';', '\t', '|'];

/** For a file of one column, where a comma is prose. Decoded text never has a lone surrogate. */
const NO_DELIMITER = '\uDFFF\uDFFF';

/** Three decimals may be a group of thousands, so they say nothing of the decimal mark. */
const DECIMAL = /^\s*-?(?:\d+(?=[.,](?!\d{3}\b))|\d{1,3}(?:\.\d{3})+(?=,)|0)([.,])\d+\s*[%€]?\s*$/;

interface Layout {
  delimiter: string;
  header: Header;
  records: CsvRecord[];
}

/** The delimiter under which the header is clearest. Of equals, the one with more columns. */
function findLayout(file: string, head: string[], usual: string, options: ReadOptions): Layout {
  const layouts = [...new Set([usual, ...DELIMITERS])].map((delimiter) => {
    const parser = new CsvRecords(file, delimiter);
    const records = [...parser.push(head), ...parser.end()];
    const rows = records.slice(0, HEAD_ROWS).map(({ cells = [] }) => cells);
    return { delimiter, records, header: findHeader(rows, options) };
  });
  return layouts.reduce((best, layout) => {
    const [a, b] = [best.header, layout.header];
    return (b.merit - a.merit || a.index - b.index || b.cells.length - a.cells.length) > 0
      ? layout
      : best;
  });
}

function decimalMark({ delimiter, records }: Layout): string {
  const marks = records.flatMap(({ cells = [] }) =>
    cells.flatMap((cell) => DECIMAL.exec(cell)?.[1] ?? []),
  );
  const lead = marks.filter((mark) => mark === ',').length - marks.length / 2;
  return lead > 0 || (lead === 0 && delimiter === ';') ? ',' : '.';
}

/** What is wrong with a row, if anything. Programs drop or add empty cells at its end. */
function faultOf(cells: string[] | undefined, width: number, columns: Columns): string | undefined {
  if (!cells) return 'a quote is not closed';
  const lacksText = [...columns.texts, columns.label ?? 0].some((index) => index >= cells.length);
  if (!lacksText && cells.slice(width).every(isBlank)) return undefined;
  return `the header has ${width} columns and this row has ${cells.length}`;
}

async function* readRows(
  file: string,
  batches: AsyncIterable<string[]>,
  { delimiter, header, records }: Layout,
  columns: Columns,
  options: ReadOptions,
): AsyncGenerator<Piece[]> {
  const width = header.cells.length;
  const headerLine = records[header.index].line;
  const parser = new CsvRecords(file, width === 1 ? NO_DELIMITER : delimiter);
  const readRow = rowReader(distinctNames(header.cells), columns);
  const read = ({ line, cells, quoted }: CsvRecord): Piece[] => {
    // In a single column, `""` is how an empty text differs from an empty row.
    if (line <= headerLine || (cells?.every(isBlank) && !(quoted && width === 1))) return [];
    const fault = faultOf(cells, width, columns);
    if (!fault) return readRow(Array.from({ length: width }, (_, index) => cells?.[index] ?? ''));
    const remedy = 'Put the cell in double quotes and double those inside it, or use --skip-bad';
    reject(new EbroError('format', fault, remedy, { file, line }), options);
    return [];
  };
  for await (const lines of batches) yield parser.push(lines).flatMap(read);
  yield parser.end().flatMap(read);
}

export function readCsv(stream: TextStream, usual: string, options: ReadOptions): Promise<Content> {
  const { name } = stream;
  return peek(stream.lines(), (head, batches) => {
    const layout = findLayout(name, head, usual, options);
    const { cells, columns } = layout.header;
    if (cells.length === 0) {
      throw new EbroError('format', 'the table is empty', 'Give it a header and rows', {
        file: name,
      });
    }
    if (!columns) throw missingColumn(name, cells, options);
    const dialect = {
      delimiter: layout.delimiter,
      decimalMark: decimalMark(layout),
      newline: head[0].endsWith('\r') ? '\r\n' : '\n',
      bom: stream.wantsBom,
    };
    return {
      table: { header: cells, names: distinctNames(cells), dialect },
      batches: readRows(name, batches, layout, columns, options),
    };
  });
}
