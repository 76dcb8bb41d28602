import Papa from 'papaparse';
import { withoutCarriageReturn } from './decode.ts';
import { checkRowLength } from './limits.ts';

export interface CsvRecord {
  /** The line that it starts on. */
  line: number;
  /** Undefined when a quote is never closed. */
  cells?: string[];
  quoted: boolean;
}

interface Parsed {
  cells: string[];
  state: 'whole' | 'open' | 'malformed';
}

/**
 * Gathers lines into records. The parser sees one record at a time, so that a stray quote spoils
 * its own line and not the rows after it.
 */
export class CsvRecords {
  readonly #parser: Papa.Parser;
  /** The lines of a record whose quoted cell is still open. */
  #open: string[] = [];
  #openLength = 0;
  #line = 0;

  constructor(
    private readonly file: string,
    private readonly delimiter: string,
  ) {
    this.#parser = new Papa.Parser({ delimiter, newline: '\n' });
  }

  push(lines: readonly string[]): CsvRecord[] {
    return lines.flatMap((line) => {
      this.#line++;
      return this.#open.length > 0 ? this.#continue(line) : this.#start(line);
    });
  }

  end(): CsvRecord[] {
    return this.#giveUp(this.#line + 1);
  }

  #parse(text: string): Parsed {
    const { data, errors } = this.#parser.parse(`${text}\n`, 0, false) as Papa.ParseResult<
      string[]
    >;
    const fault = errors.at(0)?.code;
    const state = fault === undefined ? 'whole' : fault === 'MissingQuotes' ? 'open' : 'malformed';
    return { cells: data[0], state };
  }

  /** A line by itself. Balanced quotes that do not wrap a cell, `"Wow" I said`, are its text. */
  #alone(text: string, line: number): CsvRecord & Pick<Parsed, 'state'> {
    const content = withoutCarriageReturn(text);
    const { cells, state } = this.#parse(content);
    const quoted = content.includes('"');
    if (state === 'whole') return { line, cells, quoted, state };
    const balanced = state === 'malformed' && content.split('"').length % 2 === 1;
    return { line, cells: balanced ? content.split(this.delimiter) : undefined, quoted, state };
  }

  #start(text: string): CsvRecord[] {
    const record = this.#alone(text, this.#line);
    if (record.state !== 'open') return [record];
    this.#open = [text];
    this.#openLength = text.length;
    return [];
  }

  #continue(text: string): CsvRecord[] {
    const line = this.#line - this.#open.length;
    const { state } = this.#parse(`"${text}`);
    if (state === 'malformed') return [...this.#giveUp(this.#line), ...this.#start(text)];
    this.#open.push(text);
    this.#openLength += text.length + 1;
    checkRowLength(this.#openLength, { file: this.file, line });
    if (state === 'open') return [];
    const { cells } = this.#parse(withoutCarriageReturn(this.#open.splice(0).join('\n')));
    return [{ line, cells, quoted: true }];
  }

  /** The open quote was a stray one, so each line that it held is a record of its own. */
  #giveUp(nextLine: number): CsvRecord[] {
    const first = nextLine - this.#open.length;
    return this.#open.splice(0).map((text, index) => this.#alone(text, first + index));
  }
}
