import { setImmediate } from 'node:timers/promises';
import { host } from '@ebro/core/host';
import type { Multilingual } from '@ebro/standard';
import type { Threads } from '../threads.ts';
import { createAnnotator } from './annotate.ts';
import type { Annotate, Job, Outcome, Task } from './job.ts';

/** Below this many characters, starting threads costs more than they save. */
const LARGE_INPUT = 1_000_000;
/** Enough that a worker is not left idle while this thread annotates a batch. */
const QUEUED_PER_WORKER = 3;
/** Enough that this thread is not left idle while a worker starts. */
const BATCHES_PER_THREAD = 12;

export interface Dispatcher {
  annotate: Annotate;
  /** Resolves when `annotate` may be called again. */
  ready(): Promise<void>;
  /** How many batches may be under way at once. */
  capacity(): number;
  close(): Promise<void>;
}

async function startWorkers(job: Job, count: number): Promise<Threads<Task[], Outcome[]>> {
  const { startThreads } = await import('../threads.ts');
  return startThreads(import.meta.resolve('#worker'), job, count, QUEUED_PER_WORKER);
}

/**
 * Runs batches in `workers` threads, this one among them: it takes a batch when the others are
 * busy. With no number given, every core starts once the input proves large: by `size`, when that
 * is known beforehand, or else by what has gone through.
 */
export function createDispatcher(
  job: Job,
  analyzers: Multilingual,
  { workers, size }: { workers?: number; size: number },
): Dispatcher {
  const threads = workers ?? host.threads;
  let seen = 0;
  let queued = 0;
  let local: Promise<Annotate> | undefined;
  let pool: ReturnType<typeof startWorkers> | undefined;
  let working: Promise<unknown> | undefined;

  const send = async (tasks: Task[]): Promise<Outcome[]> => {
    queued++;
    const outcomes = await (await (pool ??= startWorkers(job, threads - 1))).run(tasks);
    queued--;
    return outcomes;
  };
  const annotateHere = async (tasks: Task[]): Promise<Outcome[]> =>
    (await (local ??= createAnnotator(job, analyzers)))(tasks);

  return {
    annotate(tasks) {
      for (const { passage } of tasks) seen += passage.text.length;
      const isLarge = workers !== undefined || Math.max(size, seen) > LARGE_INPUT;
      if (isLarge && queued < (threads - 1) * QUEUED_PER_WORKER) return send(tasks);
      const outcomes = annotateHere(tasks);
      working = outcomes.catch(() => undefined);
      return outcomes;
    },
    async ready() {
      if (!pool) return;
      await Promise.all([pool, working]);
      // The workers' replies arrive only when the event loop turns.
      await setImmediate();
    },
    capacity: () => (pool ? threads * BATCHES_PER_THREAD : 0),
    close: async () => (await pool)?.close(),
  };
}
