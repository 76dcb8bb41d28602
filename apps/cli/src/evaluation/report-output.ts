import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import { reportText, type Report } from '@ebro/render';
import { writeOutput } from '../output.ts';

const FORMATS = ['table', 'json', 'html'] as const;

type ReportFormat = (typeof FORMATS)[number];

export interface ReportFlags {
  json?: boolean;
  to?: ReportFormat;
  out?: string;
}

export function addReportOptions(command: Command): Command {
  const to = new Option(
    '--to <format>',
    "output format (default: by --out's extension, else table)",
  );
  return command
    .addOption(new Option('--json', 'write JSON').conflicts('to'))
    .addOption(to.choices(FORMATS))
    .option('--out <file>', 'write here instead of standard output');
}

export function reportFormatOf({ json, to, out = '' }: ReportFlags): ReportFormat {
  const extension = extname(out.toLowerCase().replace(/\.gz$/, '')).replace(/^\.htm$/, '.html');
  return json ? 'json' : (to ?? FORMATS.find((format) => `.${format}` === extension) ?? 'table');
}

/** Writes `data` as JSON, or `report` for people. */
export async function writeReport(
  flags: ReportFlags,
  inputs: readonly string[],
  data: object,
  report?: Report,
): Promise<void> {
  const { out } = flags;
  const format = reportFormatOf(flags);
  if (format === 'json' || !report)
    return writeOutput(out, inputs, `${JSON.stringify(data, null, 2)}\n`);
  if (format === 'html') {
    const { reportHtml } = await import('@ebro/render/charts');
    return writeOutput(out, inputs, reportHtml(report));
  }
  const color = out === undefined && process.stdout.isTTY && process.stdout.hasColors();
  return writeOutput(out, inputs, reportText(report, { color }));
}
