import { MAX_PASSAGE_LENGTH } from '@ebro/core';
import type { Input, Piece } from '@ebro/formats';
import type { Detector } from '@ebro/standard';

export interface Item {
  item: Piece;
  lang: string;
}

/** Cuts a run of pieces into batches of at most one passage's length. */
function* split(items: readonly Item[]): Generator<Item[]> {
  let [start, length] = [0, 0];
  for (const [index, { item }] of items.entries()) {
    length += item.passage.text.length;
    if (length <= MAX_PASSAGE_LENGTH || index === start) continue;
    yield items.slice(start, index);
    [start, length] = [index, item.passage.text.length];
  }
  if (start < items.length) yield items.slice(start);
}

/** The input's pieces in batches, each piece with the language of its document's first. */
export async function* batchesOf(input: Input, detector: Detector<Piece>): AsyncGenerator<Item[]> {
  let current = '';
  const follow = ({ item, lang }: Item): Item => {
    if (item.first) current = lang;
    return { item, lang: current };
  };
  try {
    for await (const pieces of input.batches) {
      yield* split(pieces.flatMap((piece) => detector.push(piece, piece.passage.text)).map(follow));
    }
  } finally {
    // The rows before a bad one are still written.
    yield* split(detector.end().map(follow));
  }
}
