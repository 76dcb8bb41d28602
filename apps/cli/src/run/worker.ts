import { workerData } from 'piscina';
import { loadSpec } from '../spec.ts';
import { replyWith, type Reply } from '../threads.ts';
import { createAnnotator } from './annotate.ts';
import type { Annotate, Job, Outcome, Task } from './job.ts';

let annotator: Promise<Annotate> | undefined;

export function work(tasks: Task[]): Promise<Reply<Outcome[]>> {
  const job = workerData as Job;
  return replyWith(async () => {
    annotator ??= loadSpec(job.pipeline).then(({ analyzers }) => createAnnotator(job, analyzers));
    return (await annotator)(tasks);
  });
}
