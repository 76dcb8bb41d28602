// word2vec's two formats. Both start with a line `COUNT DIMENSIONS`, and give each word followed by
// a space and its numbers: in decimals to the end of the line, or as little-endian 32-bit floats.
import { EbroError, type WordVectors } from '@ebro/core';
import { vectorAt } from './vectors.ts';

export type Word2VecFormat = 'text' | 'binary';

export interface VectorFile {
  name: string;
  bytes: Uint8Array;
}

export interface ReadOptions {
  /** By default binary for a name that ends in `.bin`, and text for any other. */
  format?: Word2VecFormat;
  /** Reads only this many words, which are the most frequent. */
  limit?: number;
}

type Row = [word: string, vector: Float32Array];

const NEWLINE = 0x0a;
const SPACE = 0x20;
const HEADER = /^(\d+)[ \t]+(\d+)$/;
const decoder = new TextDecoder('utf-8', { fatal: true });

export function word2VecFormatOf(name: string): Word2VecFormat {
  return /\.bin$/i.test(name) ? 'binary' : 'text';
}

function decode({ name, bytes }: VectorFile, start: number, end: number, line?: number): string {
  try {
    return decoder.decode(bytes.subarray(start, end));
  } catch {
    const remedy = 'Save it as UTF-8, or end the name of a binary file in .bin';
    throw new EbroError('encoding', 'not valid UTF-8', remedy, { file: name, line });
  }
}

function wrongCount(file: string, found: number, promised: number): EbroError {
  const reason = `the file has ${found} words and its first line promises ${promised}`;
  return new EbroError('format', reason, 'Copy it again, or correct that line', { file });
}

function parseRow(text: string, dimensions: number | undefined, file: string, line: number): Row {
  const fail = (reason: string): EbroError =>
    new EbroError('format', reason, 'Give a word and its numbers on each line', { file, line });
  const fields = text.split(/[ \t]+/);
  // A leading space is an indent, unless it is the word: some tables have a vector for white space.
  if (fields[0] === '' && fields.length - 1 !== dimensions) fields.shift();
  const vector = new Float32Array(fields.length - 1);
  if (vector.length === 0) throw fail('the line has no numbers');
  if (vector.length !== (dimensions ?? vector.length)) {
    throw fail(`the line has ${vector.length} numbers, not ${String(dimensions)}`);
  }
  for (let i = 0; i < vector.length; i++) {
    const field = fields[i + 1];
    vector[i] = Number(field);
    if (Number.isNaN(vector[i])) vector[i] = Number(field.replace(',', '.'));
    if (!Number.isFinite(vector[i])) throw fail(`${JSON.stringify(field)} is not a number`);
  }
  return [fields[0], vector];
}

/** The first line may be left out, as in GloVe's files. */
function* textRows(file: VectorFile): Generator<Row> {
  const { name, bytes } = file;
  let promised: number | undefined;
  let dimensions: number | undefined;
  let found = 0;
  for (let start = 0, end = 0, line = 1; start < bytes.length; start = end + 1, line++) {
    end = bytes.indexOf(NEWLINE, start);
    if (end < 0) end = bytes.length;
    const text = decode(file, start, end, line).trimEnd();
    if (!text) continue;
    const header = dimensions === undefined && HEADER.exec(text.trim());
    if (header) {
      [promised, dimensions] = header.slice(1).map(Number);
      continue;
    }
    const row = parseRow(text, dimensions, name, line);
    dimensions = row[1].length;
    found++;
    yield row;
  }
  if (promised !== undefined && found !== promised) throw wrongCount(name, found, promised);
}

function* binaryRows(file: VectorFile): Generator<Row> {
  const { name, bytes } = file;
  const fail = (reason: string): EbroError =>
    new EbroError('format', reason, "Pass word2vec vectors, such as fastText's .vec file", {
      file: name,
    });
  let at = bytes.subarray(0, 64).indexOf(NEWLINE) + 1;
  const header = HEADER.exec(String.fromCharCode(...bytes.subarray(0, at)).trim());
  if (!header || Number(header[2]) === 0) throw fail("not in word2vec's binary format");
  const [promised, dimensions] = header.slice(1).map(Number);
  for (let found = 0; found < promised; found++) {
    if (bytes[at] === NEWLINE) at++;
    const space = bytes.indexOf(SPACE, at);
    const end = space + 1 + dimensions * 4;
    if (space < 0 || end > bytes.length) throw wrongCount(name, found, promised);
    const vector = new Float32Array(new Uint8Array(bytes.subarray(space + 1, end)).buffer);
    if (!vector.every(Number.isFinite)) throw fail(`vector ${found + 1} is not all numbers`);
    yield [decode(file, at, space), vector];
    at = end;
  }
  if (at + 1 < bytes.length) throw fail('there is more after the last binary vector');
}

/** Words are put in NFC, and a repeated word keeps its first vector. */
export function parseWord2Vec(file: VectorFile, options: ReadOptions = {}): WordVectors {
  const { format = word2VecFormatOf(file.name), limit = Infinity } = options;
  const rows = new Map<string, Float32Array>();
  for (const [written, vector] of format === 'binary' ? binaryRows(file) : textRows(file)) {
    const word = written.normalize();
    if (word && !rows.has(word)) rows.set(word, vector);
    if (rows.size >= limit) break;
  }
  const vectors = [...rows.values()];
  if (vectors.length === 0) {
    throw new EbroError('format', 'the file has no vectors', 'Check it', { file: file.name });
  }
  const dimensions = vectors[0].length;
  const data = new Float32Array(vectors.length * dimensions);
  vectors.forEach((vector, row) => {
    data.set(vector, row * dimensions);
  });
  return { words: [...rows.keys()], dimensions, data };
}

/** The file, a line at a time. Text keeps five significant digits. */
export function* formatWord2Vec(
  vectors: WordVectors,
  format: Word2VecFormat = 'text',
): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode(`${vectors.words.length} ${vectors.dimensions}\n`);
  for (const [row, spaced] of vectors.words.entries()) {
    const word = spaced.replace(/[ \t\r\n]/g, '_');
    const vector = vectorAt(vectors, row);
    if (format === 'text') {
      const numbers = Array.from(vector, (value) => Number(value.toPrecision(5)));
      yield encoder.encode(`${word} ${numbers.join(' ')}\n`);
    } else {
      const start = encoder.encode(`${word} `);
      const line = new Uint8Array(start.length + vector.byteLength + 1).fill(NEWLINE);
      line.set(start);
      line.set(new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength), start.length);
      yield line;
    }
  }
}
