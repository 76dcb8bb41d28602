import { once } from 'node:events';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { EbroError } from '@ebro/core';
import { fileError } from '@ebro/core/host';

export type Write = (data: string | Uint8Array) => Promise<void>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function statOf(file: string): fs.Stats | undefined {
  try {
    return file === '-' ? fs.fstatSync(0) : fs.statSync(file);
  } catch {
    return undefined;
  }
}

function naming<T>(file: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw fileError(file, error);
  }
}

/** Refuses an output that is one of the inputs or cannot be made. Call it before long work. */
export function checkOutput(file: string, inputs: readonly string[]): void {
  const target = statOf(file);
  const isTarget = (input?: fs.Stats): boolean =>
    input?.dev === target?.dev && input?.ino === target?.ino;
  if (target?.isDirectory()) {
    throw new EbroError('file', 'the output is a folder', 'Give --out a file name', { file });
  }
  if (target?.isFile() && inputs.map(statOf).some(isTarget)) {
    throw new EbroError('file', 'the output is also an input', 'Give --out another name', { file });
  }
  naming(file, () => {
    fs.accessSync(target ? file : dirname(file), fs.constants.W_OK);
  });
}

async function writeToStandardOutput(data: string | Uint8Array): Promise<void> {
  if (data.length > 0 && !process.stdout.write(data)) await once(process.stdout, 'drain');
}

/** Removes a temporary file however the process ends, until the returned function is called. */
function removeOnExit(file: string): () => void {
  const remove = (): void => {
    fs.rmSync(file, { force: true });
    process.off('exit', remove);
    for (const signal of SIGNALS) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals): void => {
    remove();
    process.kill(process.pid, signal);
  };
  process.on('exit', remove);
  for (const signal of SIGNALS) process.on(signal, stop);
  return remove;
}

async function writeFile(
  file: string,
  path: string,
  produce: (write: Write) => Promise<void>,
  mode?: number,
): Promise<void> {
  const named = (error: unknown): never => {
    throw fileError(file, error);
  };
  const handle = await fs.promises.open(path, 'w', mode).catch(named);
  try {
    const gzip = /\.gz$/i.test(file) ? (await import('node:zlib')).gzipSync : undefined;
    await produce(async (data) => {
      if (data.length > 0) await handle.writeFile(gzip ? gzip(data) : data).catch(named);
    });
    if (path !== file) await handle.sync().catch(named);
  } finally {
    await handle.close().catch(named);
  }
}

/**
 * Streams to standard output, or to `file`, which takes the old one's place only when `produce`
 * has succeeded. Await each write. A `.gz` file is compressed.
 */
export async function withOutput(
  file: string | undefined,
  inputs: readonly string[],
  produce: (write: Write) => Promise<void>,
): Promise<void> {
  if (file === undefined || file === '-') return produce(writeToStandardOutput);
  checkOutput(file, inputs);
  const old = statOf(file);
  // A pipe or a device cannot be replaced.
  if (old && !old.isFile()) return writeFile(file, file, produce);
  const target = old ? fs.realpathSync(file) : file;
  const temporary = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  const remove = removeOnExit(temporary);
  try {
    await writeFile(file, temporary, produce, old?.mode);
    naming(file, () => {
      fs.renameSync(temporary, target);
    });
  } finally {
    remove();
  }
}

/** As `withOutput`, for data that is already whole. */
export function writeOutput(
  file: string | undefined,
  inputs: readonly string[],
  data: string | Uint8Array,
): Promise<void> {
  return withOutput(file, inputs, (write) => write(data));
}
