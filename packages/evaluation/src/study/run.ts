import type { Progress } from '@ebro/core';
import { sum } from '../rates.ts';
import { runCell, type CellResult } from './cell.ts';
import type { Cell, Plan } from './plan.ts';
import { summarize, type StudyResult } from './summary.ts';

/** Keeps finished cells, so that a study resumes. */
export interface CellStore {
  load(key: string): Promise<CellResult | undefined>;
  save(key: string, result: CellResult): Promise<void>;
}

export interface RunOptions {
  store?: CellStore;
  /** Runs the cell at an index of the plan, perhaps in another thread, `concurrency` at a time. */
  execute?: (index: number) => Promise<CellResult>;
  concurrency?: number;
  onProgress?: (progress: Progress) => void;
}

function costOf({ split }: Cell): number {
  return 4 * split.training.length + split.reference.length;
}

export async function runStudy(plan: Plan, options: RunOptions = {}): Promise<StudyResult> {
  const {
    store,
    execute = (index: number) => runCell(plan, index),
    concurrency = 1,
    onProgress,
  } = options;
  const { cells } = plan;
  const results = new Map<Cell, CellResult>();
  for (const cell of cells) {
    const saved = await store?.load(cell.key);
    if (saved) results.set(cell, saved);
  }
  // The dearest cells go first, so that no thread is left alone with a long one at the end.
  const queue = [...cells.entries()]
    .filter(([, cell]) => !results.has(cell))
    .sort(([, a], [, b]) => costOf(a) - costOf(b));
  const total = sum(queue.map(([, cell]) => costOf(cell)));
  let done = 0;
  const report = (): void => {
    if (total > 0) onProgress?.({ done, total, note: `${results.size} of ${cells.length} cells` });
  };
  const work = async (): Promise<void> => {
    for (let next = queue.pop(); next; next = queue.pop()) {
      const [index, cell] = next;
      const result = await execute(index);
      await store?.save(cell.key, result);
      results.set(cell, result);
      done += costOf(cell);
      report();
    }
  };
  report();
  await Promise.all(Array.from({ length: concurrency }, work)).finally(() => queue.splice(0));
  return summarize(plan, results);
}
