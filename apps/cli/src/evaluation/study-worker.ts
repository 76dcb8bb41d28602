import { workerData } from 'piscina';
import { runCell, type CellResult } from '@ebro/evaluation/study';
import { replyWith, type Reply } from '../threads.ts';
import { loadStudy, type StudySpec } from './study-file.ts';

let study: ReturnType<typeof loadStudy> | undefined;

export function work(index: number): Promise<Reply<CellResult>> {
  return replyWith(async () => {
    study ??= loadStudy(workerData as StudySpec);
    return runCell((await study).plan, index);
  });
}
