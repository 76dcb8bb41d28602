import { PassageCutter, type Passage } from '@ebro/core';
import { withoutCarriageReturn, type TextStream } from './decode.ts';
import type { Piece, ReadOptions } from './input.ts';

const MIN_HINT_LINES = 3;
const STANDS_ALONE = /^[\p{Lu}¿¡]|[.!?…\p{Extended_Pictographic}]$/u;

/** Wrapped prose breaks inside sentences, and has blank lines between its paragraphs. */
function looksLikeLines(text: string): boolean {
  const lines = text.trim().split('\n');
  const whole = lines.filter((line) => STANDS_ALONE.test(line.trim()));
  return whole.length >= MIN_HINT_LINES && whole.length >= 0.75 * lines.length;
}

function pieceOf(passage: Passage, last: boolean): Piece {
  return { passage, first: passage.offset === 0, last };
}

/** The file is one document. */
export async function* readText(stream: TextStream, options: ReadOptions): AsyncGenerator<Piece[]> {
  const cutter = new PassageCutter(stream.name);
  let mayHint = options.format === undefined;
  for await (const chunk of stream.chunks()) {
    if (mayHint && looksLikeLines(chunk)) {
      options.onNote?.(
        `${stream.name} is read as one document. If each line is a text of its own, add --from lines.`,
      );
    }
    mayHint = false;
    const passages = cutter.push(chunk);
    if (passages.length > 0) yield passages.map((passage) => pieceOf(passage, false));
  }
  yield [pieceOf(cutter.end(), true)];
}

/** Each line is a document, blank ones too, so that results line up with the file. */
export async function* readLines(stream: TextStream): AsyncGenerator<Piece[]> {
  let line = 1;
  let cutter = new PassageCutter('1');
  for await (const parts of stream.fragments()) {
    const pieces: Piece[] = [];
    parts.forEach((part, index) => {
      const ends = index < parts.length - 1;
      for (const passage of cutter.push(ends ? withoutCarriageReturn(part) : part)) {
        pieces.push(pieceOf(passage, false));
      }
      if (!ends) return;
      pieces.push(pieceOf(cutter.end(), true));
      cutter = new PassageCutter(String(++line));
    });
    if (pieces.length > 0) yield pieces;
  }
  const passage = cutter.end();
  if (passage.text) yield [pieceOf(passage, true)];
}
