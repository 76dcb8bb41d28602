import { host } from '@ebro/core/host';
import type { Multilingual } from '@ebro/standard';
import type { Threads } from '../threads.ts';
import { createAnnotator } from './annotate.ts';
import type { Annotate, Job, Outcome, Task } from './job.ts';

/** Below this many characters, starting threads costs more than they save. */
const LARGE_INPUT = 1_000_000;
const BATCHES_PER_WORKER = 4;

export interface Dispatcher {
  annotate: Annotate;
  /** How many batches may be under way at once. */
  capacity(): number;
  close(): Promise<void>;
}

async function startWorkers(job: Job, count: number): Promise<Threads<Task[], Outcome[]>> {
  const { startThreads } = await import('../threads.ts');
  // Two batches each, so that the next is already there when a worker ends one.
  return startThreads(import.meta.resolve('#worker'), job, count, 2);
}

/**
 * Runs batches in this thread or in `workers`. With no number given, every core starts once the
 * input proves large: by `size`, when that is known beforehand, or else by what has gone through.
 */
export function createDispatcher(
  job: Job,
  analyzers: Multilingual,
  { workers, size }: { workers?: number; size: number },
): Dispatcher {
  const threads = workers ?? host.threads;
  let seen = 0;
  let local: Promise<Annotate> | undefined;
  let pool: ReturnType<typeof startWorkers> | undefined;
  return {
    async annotate(tasks) {
      for (const { passage } of tasks) seen += passage.text.length;
      if (threads > 1 && (workers !== undefined || Math.max(size, seen) > LARGE_INPUT)) {
        return (await (pool ??= startWorkers(job, threads))).run(tasks);
      }
      return (await (local ??= createAnnotator(job, analyzers)))(tasks);
    },
    capacity: () => (pool ? threads * BATCHES_PER_WORKER : 0),
    close: async () => (await pool)?.close(),
  };
}
