import { EbroError, messageOf } from '@ebro/core';
import { Piscina } from 'piscina';
import type { Annotate, Job, Task } from './job.ts';
import type { Reply } from './worker.ts';

export interface Pool {
  annotate: Annotate;
  close(): Promise<void>;
}

export function createPool(job: Job, threads: number): Pool {
  const pool = new Piscina<Task[], Reply>({
    filename: import.meta.resolve('#worker'),
    name: 'work',
    workerData: job,
    minThreads: threads,
    maxThreads: threads,
    // The next batch is already there when a worker ends one.
    concurrentTasksPerWorker: 2,
    atomics: 'disabled',
    recordTiming: false,
  });
  const failure = (cause: unknown): EbroError =>
    new EbroError('worker', `a worker failed: ${messageOf(cause)}`, 'Try --workers 1');
  let death: EbroError | undefined;
  pool.on('error', (cause) => (death ??= failure(cause)));
  return {
    async annotate(tasks) {
      const reply = await pool.run(tasks).catch(failure);
      if (death) throw death;
      if (Array.isArray(reply)) return reply;
      throw new EbroError(reply.code, reply.reason, reply.remedy, reply.place);
    },
    close: () => pool.destroy(),
  };
}
