import { EbroError, messageOf } from '@ebro/core';
import { Piscina } from 'piscina';
import { isEbroError } from './messages.ts';

/** An error loses its class between threads, so a user's fault travels as data. */
export type Reply<Result> =
  { result: Result } | Pick<EbroError, 'code' | 'reason' | 'remedy' | 'place'>;

export interface Threads<Task, Result> {
  run: (task: Task) => Promise<Result>;
  close(): Promise<void>;
}

/** For a worker module's `work` export. */
export async function replyWith<Result>(work: () => Promise<Result>): Promise<Reply<Result>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (!isEbroError(error)) throw error;
    const { code, reason, remedy, place } = error;
    return { code, reason, remedy, place };
  }
}

/** Threads that each call `work(task)` of a module. One that dies fails the run with its cause. */
export function startThreads<Task, Result>(
  filename: string,
  workerData: unknown,
  threads: number,
  concurrentTasksPerWorker = 1,
): Threads<Task, Result> {
  const pool = new Piscina<Task, Reply<Result>>({
    filename,
    name: 'work',
    workerData,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker,
    atomics: 'disabled',
    recordTiming: false,
  });
  const failure = (cause: unknown): EbroError =>
    new EbroError('worker', `a worker failed: ${messageOf(cause)}`, 'Try --workers 1');
  let death: EbroError | undefined;
  pool.on('error', (cause) => (death ??= failure(cause)));
  return {
    async run(task) {
      const reply = await pool.run(task).catch(failure);
      if (death) throw death;
      if ('result' in reply) return reply.result;
      throw new EbroError(reply.code, reply.reason, reply.remedy, reply.place);
    },
    close: () => pool.destroy(),
  };
}
