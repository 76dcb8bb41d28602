import { join, parse } from 'node:path';
import type { Command } from 'commander';
import { host } from '@ebro/core/host';
import {
  runStudy,
  studyReport,
  type CellResult,
  type CellStore,
  type Plan,
  type StudyResult,
} from '@ebro/evaluation/study';
import { openCellStore } from '../evaluation/cell-store.ts';
import { addReportOptions, writeReport, type ReportFlags } from '../evaluation/report-output.ts';
import { loadStudy, type StudySpec } from '../evaluation/study-file.ts';
import { counted, note } from '../messages.ts';
import { integer, workersOption } from '../options.ts';
import { checkOutput } from '../output.ts';
import { announce } from '../packages.ts';
import { withProgress } from '../progress.ts';
import { startThreads } from '../threads.ts';

interface Flags extends ReportFlags {
  dir?: string;
  fresh?: boolean;
  workers?: number;
  seed?: number;
}

async function run(
  spec: StudySpec,
  plan: Plan,
  store: CellStore,
  flags: Flags,
): Promise<StudyResult> {
  const saved = new Map<string, CellResult | undefined>();
  if (!flags.fresh) for (const { key } of plan.cells) saved.set(key, await store.load(key));
  const left = plan.cells.filter(({ key }) => !saved.get(key)).length;
  if (left < plan.cells.length) {
    note(
      `resuming: ${plan.cells.length - left} of ${counted(plan.cells.length, 'cell')} already saved (--fresh runs them again)`,
    );
  }
  const concurrency = Math.max(1, Math.min(flags.workers ?? host.threads, left));
  const threads =
    concurrency > 1
      ? startThreads<number, CellResult>(import.meta.resolve('#study-worker'), spec, concurrency)
      : undefined;
  const resuming = { ...store, load: (key: string) => Promise.resolve(saved.get(key)) };
  return withProgress('compare', (onProgress) =>
    runStudy(plan, { store: resuming, execute: threads?.run, concurrency, onProgress }),
  ).finally(() => threads?.close());
}

export function define(command: Command): void {
  addReportOptions(command)
    .argument('<config>', 'a study, in YAML')
    .option(
      '--dir <folder>',
      'for report.html, results.json and saved cells (default: NAME.results beside the study)',
    )
    .option('--fresh', 'run every cell again')
    .option('--seed <n>', "in place of the study's seed", integer(0))
    .addOption(workersOption())
    .action(async (file: string, flags: Flags) => {
      const spec = { file, seed: flags.seed };
      const { plan, inputs } = await loadStudy(spec);
      if (plan.pack) announce(plan.pack);
      const { dir = join(parse(file).dir, `${parse(file).name}.results`) } = flags;
      const store = await openCellStore(join(dir, 'cells'));
      if (flags.out !== undefined) checkOutput(flags.out, inputs);
      const result = await run(spec, plan, store, flags);
      const report = studyReport(result);
      const [page, json] = [join(dir, 'report.html'), join(dir, 'results.json')];
      for (const out of [page, json]) await writeReport({ out }, inputs, result, report);
      await writeReport(flags, inputs, result, report);
      note(`wrote ${page} and ${json}`);
    });
}
