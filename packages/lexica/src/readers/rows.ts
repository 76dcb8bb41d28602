import { EbroError, type TextFile } from '@ebro/core';

/** A row that is not blank: its trimmed cells, and the line on which it starts. */
export interface Row {
  cells: string[];
  line: number;
}

const LINE_BREAK = /\r\n?|\n/;
const SEPARATORS = ['\t', ';', ','];
/** A first line that tells Excel the separator. */
const SEPARATOR_LINE = /^sep=.\s/i;
const SAMPLE_LENGTH = 4000;

/** The first of tab, semicolon and comma that most lines have; a space if no line has any. */
function separatorOf(text: string): string {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split(LINE_BREAK)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('# '));
  const counts = SEPARATORS.map((mark) => lines.filter((line) => line.includes(mark)).length);
  const most = Math.max(...counts);
  // Ebro's own format is TSV even while it has nothing but comments.
  if (most === 0) return text.startsWith('# ebro-') ? '\t' : ' ';
  return SEPARATORS[counts.findIndex((count) => count > most / 2)];
}

async function splitQuoted({ name, text }: TextFile, delimiter: string): Promise<string[][]> {
  const { default: papa } = await import('papaparse');
  const unix = text
    .split(LINE_BREAK)
    .map((line) => line.trimEnd())
    .join('\n');
  const { data, errors } = papa.parse<string[]>(unix, { delimiter, newline: '\n' });
  const error = errors.at(0);
  if (!error) return data;
  const place = { file: name, line: unix.slice(0, error.index).split('\n').length };
  throw new EbroError('format', 'a quoted cell is not closed properly', 'Mend its quotes', place);
}

/** The rows of a TSV or CSV file. The CSV parser loads only when the file has quoted cells. */
export async function readRows(file: TextFile): Promise<Row[]> {
  const separator = separatorOf(file.text);
  const quoted = file.text.includes('"');
  const table = quoted
    ? await splitQuoted(file, separator)
    : file.text.split(LINE_BREAK).map((line) => line.split(separator));
  const rows: Row[] = [];
  let line = 1;
  for (const raw of table) {
    const cells = raw.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ cells, line });
    line += quoted ? raw.join('').split('\n').length : 1;
  }
  return SEPARATOR_LINE.test(file.text) ? rows.slice(1) : rows;
}

/** The lines that are not blank, trimmed, each as a row of one cell. */
export function readLines({ text }: TextFile): Row[] {
  return text
    .split(LINE_BREAK)
    .map((line, index) => ({ cells: [line.trim()], line: index + 1 }))
    .filter(({ cells }) => cells[0] !== '');
}

export function rowError(file: TextFile, { line }: Row, reason: string, remedy: string): EbroError {
  return new EbroError('format', reason, remedy, { file: file.name, line });
}
