import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import { EbroError, messageOf } from './errors.ts';
import type { Host } from './host.ts';

const THREAD = `
const { parentPort, workerData: { href, input } } = require('node:worker_threads');
import(href).then((module) => module.run(input)).then((result) => parentPort.postMessage(result));`;

/** Turns a failed system call into an error that names the file and says what to do. */
export function fileError(file: string, error: unknown): EbroError {
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
  const remedy = code === 'ENOSPC' ? 'Free some space' : 'Check the path and its permissions';
  return new EbroError('file', reason, remedy, { file });
}

export const host: Host = {
  threads: availableParallelism(),

  nameOf: (location) => (typeof location === 'string' ? location : fileURLToPath(location)),

  read: (location) =>
    readFile(location).catch((error: unknown) => {
      throw fileError(host.nameOf(location), error);
    }),

  async runInThread({ href }, input) {
    const { Worker } = await import('node:worker_threads');
    const worker = new Worker(THREAD, { eval: true, workerData: { href, input } });
    return new Promise((resolve, reject) => {
      worker.once('message', resolve).once('error', reject);
      worker.once('exit', (status) => {
        reject(new EbroError('worker', `a thread ended with status ${status}`, 'Try one thread'));
      });
    });
  },
};
