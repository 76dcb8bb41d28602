import { EbroError } from '@ebro/core';
import { workerData } from 'piscina';
import { loadSpec } from '../spec.ts';
import { createAnnotator } from './annotate.ts';
import type { Annotate, Job, Outcome, Task } from './job.ts';

/** An error loses its class between threads, so a user's fault travels as data. */
export type Reply = Outcome[] | Pick<EbroError, 'code' | 'reason' | 'remedy' | 'place'>;

let annotator: Promise<Annotate> | undefined;

export async function work(tasks: Task[]): Promise<Reply> {
  const job = workerData as Job;
  annotator ??= loadSpec(job.pipeline).then(({ analyzers }) => createAnnotator(job, analyzers));
  try {
    return await (
      await annotator
    )(tasks);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== EbroError.name) throw error;
    const { code, reason, remedy, place } = error as EbroError;
    return { code, reason, remedy, place };
  }
}
