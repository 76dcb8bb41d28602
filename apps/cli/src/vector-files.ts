import { buffer } from 'node:stream/consumers';
import { decodeModel, type WordVectors } from '@ebro/core';
import {
  formatWord2Vec,
  openEmbeddings,
  parseWord2Vec,
  word2VecFormatOf,
  type Embeddings,
  type Word2VecFormat,
} from '@ebro/embeddings';
import { readBytes } from './input.ts';
import { withOutput } from './output.ts';

const LINES_PER_WRITE = 1000;

/** `.vec`, `.txt` and `.bin` name word2vec's formats, with or without `.gz`. */
export function vectorFormatOf(file: string): Word2VecFormat | undefined {
  const name = file.replace(/\.gz$/i, '');
  return /\.(vec|txt|bin)$/i.test(name) ? word2VecFormatOf(name) : undefined;
}

/** A word2vec file, or a model from `ebro train embeddings` under any name. */
export async function readVectors(file: string, limit?: number): Promise<WordVectors | Embeddings> {
  const bytes = await buffer(readBytes(file));
  // A model starts with its header's length in 64 bits, whose upper half is zero.
  const isModel = bytes.length > 8 && bytes.readUInt32LE(4) === 0;
  if (isModel) return openEmbeddings(decodeModel(bytes, file), file);
  return parseWord2Vec({ name: file, bytes }, { format: vectorFormatOf(file), limit });
}

export function writeVectors(
  file: string,
  inputs: readonly string[],
  vectors: WordVectors,
): Promise<void> {
  return withOutput(file, inputs, async (write) => {
    const lines: Uint8Array[] = [];
    for (const line of formatWord2Vec(vectors, vectorFormatOf(file))) {
      if (lines.push(line) === LINES_PER_WRITE) await write(Buffer.concat(lines.splice(0)));
    }
    await write(Buffer.concat(lines));
  });
}
