import { buffer } from 'node:stream/consumers';
import { createReadStream } from 'node:fs';
import { decodeFile, EbroError, type Document, type TextFile } from '@ebro/core';
import { fileError } from '@ebro/core/host';
import { openInput, readDocuments, type Input, type Piece, type ReadOptions } from '@ebro/formats';
import { counted, note } from './messages.ts';
import type { InputFlags } from './options.ts';

export const STANDARD_INPUT = '-';

/** A file's bytes, or standard input's for `-`. A `.gz` file is decompressed. */
export async function* readBytes(file: string): AsyncGenerator<Uint8Array> {
  const source = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  try {
    if (/\.gz$/i.test(file)) {
      const gunzip = (await import('node:zlib')).createGunzip({ chunkSize: 65_536 });
      source.on('error', (error: Error) => gunzip.destroy(error));
      yield* source.pipe(gunzip);
    } else {
      yield* source;
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw fileError(file, error);
    throw new EbroError('file', 'not a whole gzip file', 'Copy or compress it again', { file });
  } finally {
    source.destroy();
  }
}

/** Opens a file as the shared options say. `more` holds the reader's further options. */
export async function openFile(
  file: string,
  flags: InputFlags = {},
  more: ReadOptions = {},
): Promise<Input> {
  const name = file === STANDARD_INPUT ? 'standard input' : file;
  let skipped = 0;
  const skip = (error: EbroError): void => {
    skipped++;
    note(`skipped ${error.message}`);
  };
  const input = await openInput(
    { name, bytes: readBytes(file) },
    {
      format: flags.from,
      encoding: flags.encoding,
      textColumns: flags.textColumn,
      sheet: flags.sheet,
      onBad: flags.skipBad ? skip : undefined,
      onNote: note,
      ...more,
    },
  );
  async function* batches(): AsyncGenerator<Piece[]> {
    yield* input.batches;
    if (skipped > 0) note(`${name}: skipped ${counted(skipped, 'bad record')}`);
  }
  return { ...input, batches: batches() };
}

/** The files that a command reads: standard input when it names none. */
export function filesOrStandardInput(files: readonly string[]): readonly string[] {
  if (files.length > 0) return files;
  if (!process.stdin.isTTY) return [STANDARD_INPUT];
  throw new EbroError('option', 'there is no input', 'Name a file, or pipe text in');
}

/** A whole corpus or table. With `more.labelColumn`, each document has its label. */
export async function readCorpus(
  file: string,
  flags: InputFlags = {},
  more: ReadOptions = {},
): Promise<Document[]> {
  return readDocuments(await openFile(file, flags, more));
}

export async function readText(file: string): Promise<TextFile> {
  return decodeFile(file, await buffer(readBytes(file)));
}
