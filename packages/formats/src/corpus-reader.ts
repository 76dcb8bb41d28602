import { MAX_PASSAGE_LENGTH } from '@ebro/core';
import type { CorpusParser, Entry } from './corpus.ts';
import { withoutCarriageReturn } from './decode.ts';
import { reject, type Piece, type ReadOptions } from './input.ts';

function openPiece({ sentence, documentId, gap }: Entry): Piece {
  const passage = { documentId, offset: sentence.start - gap.length, text: '', sentences: [] };
  return { passage, first: gap === '', last: true };
}

/** Gathers a corpus's sentences into passages. */
export async function* readCorpus(
  batches: AsyncIterable<string[]>,
  parser: CorpusParser,
  options: ReadOptions,
): AsyncGenerator<Piece[]> {
  const pieces: Piece[] = [];
  let number = 0;
  const add = (entry: Entry): void => {
    const open = pieces.at(-1);
    if (!open || !entry.gap || entry.sentence.end - open.passage.offset > MAX_PASSAGE_LENGTH) {
      if (open) open.last = !entry.gap;
      pieces.push(openPiece(entry));
    }
    const { passage } = pieces[pieces.length - 1];
    passage.text += entry.gap + entry.sentence.text;
    passage.sentences.push(entry.sentence);
  };
  const push = (line: string): void => {
    try {
      const entry = parser.push(withoutCarriageReturn(line), ++number);
      if (entry) add(entry);
    } catch (error) {
      reject(error, options);
    }
  };
  for await (const lines of batches) {
    lines.forEach(push);
    // The newest piece may still grow.
    if (pieces.length > 1) yield pieces.splice(0, pieces.length - 1);
  }
  push('');
  if (pieces.length > 0) yield pieces;
}
