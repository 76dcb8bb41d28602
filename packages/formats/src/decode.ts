import { EbroError } from '@ebro/core';
import { LINE_BREAK } from './corpus.ts';
import type { Source } from './input.ts';
import { BATCH_LENGTH, checkRowLength } from './limits.ts';
import { quote } from './messages.ts';

function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

function strictDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  } catch {
    const remedy = 'Give --encoding a name such as utf-8, windows-1252 or utf-16le';
    throw new EbroError('option', `${quote(encoding)} is not a known encoding`, remedy);
  }
}

/** A source's text in chunks, less its byte-order mark. */
export class TextStream {
  readonly name: string;
  readonly #decoder: TextDecoder;
  #line = 1;
  #started = false;
  /** Whether Excel needs a byte-order mark to open this text once it is written in UTF-8. */
  wantsBom: boolean;

  constructor(
    private readonly source: Source,
    encoding = 'utf-8',
  ) {
    this.name = source.name;
    this.#decoder = strictDecoder(encoding);
    this.wantsBom = this.#decoder.encoding !== 'utf-8';
  }

  /** No chunk is empty, parts a CRLF or is much longer than a batch. */
  async *chunks(): AsyncGenerator<string> {
    let pending = '';
    for await (const bytes of this.source.bytes) {
      for (let at = 0; at < bytes.length; at += BATCH_LENGTH) {
        pending += this.#decode(bytes.subarray(at, at + BATCH_LENGTH));
        const end = pending.length - Number(pending.endsWith('\r'));
        if (end > 0) yield pending.slice(0, end);
        pending = pending.slice(end);
      }
    }
    pending += this.#decode();
    if (pending) yield pending;
  }

  /**
   * Each chunk cut at its line ends; the last part runs on into the next chunk. Lines keep the CR of
   * a CRLF. A lone CR ends a line only in a file whose first line ends so.
   */
  async *fragments(): AsyncGenerator<string[]> {
    let firstBreak: string | undefined;
    for await (const chunk of this.chunks()) {
      firstBreak ??= LINE_BREAK.exec(chunk)?.[0];
      yield chunk.split(firstBreak === '\r' ? LINE_BREAK : '\n');
    }
  }

  /** Batches of whole lines. The last line is there even when it is empty. */
  async *lines(): AsyncGenerator<string[]> {
    let rest = '';
    let line = 1;
    for await (const parts of this.fragments()) {
      parts[0] = rest + parts[0];
      checkRowLength(parts[0].length, { file: this.name, line });
      rest = parts.pop() ?? '';
      line += parts.length;
      if (parts.length > 0) yield parts;
    }
    yield [rest];
  }

  #decode(bytes?: Uint8Array): string {
    let text: string;
    try {
      text = this.#decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw this.#invalid(bytes);
    }
    this.#line += countLineFeeds(text);
    const marked = !this.#started && text.startsWith('\uFEFF');
    this.#started ||= text !== '';
    this.wantsBom ||= marked;
    return marked ? text.slice(1) : text;
  }

  #invalid(bytes?: Uint8Array): EbroError {
    const { encoding } = this.#decoder;
    // The chunk may begin inside a character, so a fault counts only after its first few.
    const lossy = new TextDecoder(encoding).decode(bytes, { stream: true });
    const fault = lossy.indexOf(
      '\uFFFD',
      this.#started ? /^\uFFFD{0,3}/.exec(lossy)?.[0].length : 0,
    );
    const line = this.#line + countLineFeeds(lossy.slice(0, Math.max(fault, 0)));
    const remedy =
      'Save it as UTF-8, or name its encoding with --encoding (windows-1252, utf-16le…)';
    return new EbroError('encoding', `not valid ${encoding.toUpperCase()}`, remedy, {
      file: this.name,
      line,
    });
  }
}

export function withoutCarriageReturn(line: string): string {
  return line.endsWith('\r') ? line.slice(0, -1) : line;
}

/** Shows `inspect` the first lines, about a batch of them, and gives it all the lines to read. */
export async function peek<T>(
  batches: AsyncGenerator<string[]>,
  inspect: (head: string[], all: AsyncIterable<string[]>) => T,
): Promise<T> {
  const head: string[] = [];
  for (let length = 0; length < BATCH_LENGTH;) {
    const next = await batches.next();
    if (next.done) break;
    for (const line of next.value) {
      head.push(line);
      length += line.length + 1;
    }
  }
  async function* all(): AsyncGenerator<string[]> {
    try {
      yield head;
      yield* batches;
    } finally {
      await batches.return(undefined);
    }
  }
  try {
    return inspect(head, all());
  } catch (error) {
    await batches.return(undefined);
    throw error;
  }
}
