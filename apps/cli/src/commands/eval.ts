import { Option, type Command } from 'commander';
import { EbroError, sentencesOf, type Sentence } from '@ebro/core';
import {
  annotationReport,
  COLUMNS,
  evaluateAnnotation,
  evaluateLabels,
  labelReport,
  scoreAnnotation,
  type Column,
  type Named,
} from '@ebro/evaluation';
import {
  INPUT_FORMATS,
  inputFormatOf,
  readDocuments,
  type Input,
  type InputFormat,
} from '@ebro/formats';
import {
  checkRows,
  GOLD_LABEL_COLUMNS,
  readLabels,
  SYSTEM_LABEL_COLUMNS,
} from '../evaluation/labels.ts';
import {
  addReportOptions,
  reportFormatOf,
  writeReport,
  type ReportFlags,
} from '../evaluation/report-output.ts';
import { openFile } from '../input.ts';
import { note } from '../messages.ts';
import { seedOption } from '../options.ts';

interface Flags extends ReportFlags {
  from?: InputFormat;
  systemFrom?: InputFormat;
  encoding?: string;
  sheet?: string;
  labelColumn?: string;
  systemLabelColumn?: string;
  tagset?: string;
  systemTagset?: string;
  column?: Column;
  train?: string;
  languages?: string;
  details?: boolean;
  seed: number;
}

/** `--from` holds for every file whose extension says nothing. Plain text is a label a line. */
function open(file: string, side: 'gold' | 'system' | 'train', flags: Flags): Promise<Input> {
  const { from, systemFrom, encoding, sheet, labelColumn, systemLabelColumn } = flags;
  const named = inputFormatOf(file.replace(/\.gz$/i, ''));
  const implied = named === 'text' ? undefined : named;
  const asked = { gold: from, system: systemFrom, train: undefined }[side];
  const format = asked ?? implied ?? from ?? (named ? 'lines' : 'conllu');
  const labels =
    side === 'gold'
      ? (labelColumn ?? GOLD_LABEL_COLUMNS)
      : (systemLabelColumn ?? SYSTEM_LABEL_COLUMNS.concat(labelColumn ?? []));
  const reading = { from: format === 'text' ? 'lines' : format, encoding, sheet } as const;
  return openFile(file, reading, { textColumns: [], labelColumn: labels });
}

function nothingIn(file: string): EbroError {
  return new EbroError('format', 'there is nothing to score', 'Check the file and its format', {
    file,
  });
}

async function readSentences(input: Input): Promise<Named<Sentence>> {
  if (!input.annotated) throw mixedKinds(input);
  const items = sentencesOf(await readDocuments(input));
  if (items.length === 0) throw nothingIn(input.name);
  return { name: input.name, items };
}

function mixedKinds({ name: file, format }: Input): EbroError {
  const reason = `read as ${format}, it cannot be scored with the gold file: one holds annotation and the other labels`;
  return new EbroError('option', reason, 'Name the formats with --from and --system-from', {
    file,
  });
}

/** Rewrites the systems' tags in the gold file's tagset. */
async function convertTags(systems: readonly Named<Sentence>[], flags: Flags): Promise<void> {
  const { tagset = 'ud', systemTagset = tagset } = flags;
  if (tagset === systemTagset) return;
  const { createConverter, loadTagset } = await import('@ebro/tagsets');
  const converter = createConverter(await loadTagset(systemTagset), await loadTagset(tagset));
  for (const { items } of systems) for (const sentence of items) converter.convert(sentence);
  for (const [loss, words] of converter.losses())
    note(`${systemTagset} to ${tagset}: ${loss} (${words})`);
}

async function scoreAnnotations(inputs: Input[], files: string[], flags: Flags): Promise<void> {
  const [gold, ...systems] = await Promise.all(inputs.map(readSentences));
  await convertTags(systems, flags);
  const { details, train, tagset = 'ud', seed } = flags;
  if (reportFormatOf(flags) === 'json' && !details && !train && systems.length === 1) {
    const names = { gold: gold.name, system: systems[0].name };
    return writeReport(flags, files, scoreAnnotation(gold.items, systems[0].items, names));
  }
  const evaluation = evaluateAnnotation(gold, systems, {
    column: flags.column ?? (tagset === 'ud' ? undefined : 'xpos'),
    train: train ? (await readSentences(await open(train, 'train', flags))).items : undefined,
    languages: flags.languages?.split(',').map((language) => language.trim()),
    seed,
  });
  const scores = Object.entries(evaluation.systems[0].scores).map(
    ([name, { value }]) => [name, value] as const,
  );
  const data = { ...Object.fromEntries(scores), details: evaluation };
  return writeReport(flags, files, data, annotationReport(evaluation));
}

async function scoreLabelFiles(inputs: Input[], files: string[], flags: Flags): Promise<void> {
  const annotated = inputs.find((input) => input.annotated);
  if (annotated) throw mixedKinds(annotated);
  const [gold, ...systems] = await Promise.all(inputs.map(readLabels));
  if (gold.items.length === 0) throw nothingIn(gold.name);
  const known = new Set(gold.items);
  for (const system of systems) {
    checkRows(gold, system);
    const foreign = [...new Set(system.items)].filter((label) => !known.has(label));
    if (foreign.length === 0) continue;
    note(
      `${system.name} has labels that ${gold.name} lacks, which count as classes: ${foreign.slice(0, 5).join(', ')}`,
    );
  }
  const texts = gold.texts.map((text) => text ?? '');
  const evaluation = evaluateLabels(gold, systems, { texts, seed: flags.seed });
  const [{ count, accuracy, macroF1, classes }] = evaluation.systems;
  const details = flags.details || systems.length > 1 ? evaluation : undefined;
  const data = { count, accuracy, macroF1, classes, details };
  return writeReport(flags, files, data, labelReport(evaluation));
}

export function define(command: Command): void {
  const format = (flags: string, text: string): Option =>
    new Option(flags, text).choices(INPUT_FORMATS);
  addReportOptions(command)
    .argument('<gold>', 'the right annotation or labels')
    .argument('<system...>', "a tool's output; later ones are tested against the first")
    .option('--details', 'put every view in the JSON, under "details"')
    .addOption(
      format('--from <format>', 'of the gold file, and of others with no telling extension'),
    )
    .addOption(format('--system-from <format>', "of the systems' files"))
    .option('--encoding <name>', 'of the files, such as windows-1252 (default: utf-8)')
    .option('--tagset <name>', "the gold file's tagset, or a tagset file (default: ud)")
    .option('--system-tagset <name>', "the systems' tagset, to be converted (default: the gold's)")
    .addOption(new Option('--column <name>', 'the tags that the views are of').choices(COLUMNS))
    .option('--train <file>', 'the training corpus, to count unknown and ambiguous words')
    .option('--languages <list>', 'the word labels that are languages (default: the commonest two)')
    .option('--label-column <name>', 'the gold labels (default: label)')
    .option('--system-label-column <name>', "the systems' labels (default: Ebro's, else label)")
    .option('--sheet <name>', "the workbooks' sheet (default: the first with the label column)")
    .addOption(seedOption())
    .action(async (gold: string, systems: string[], flags: Flags) => {
      const inputs = [await open(gold, 'gold', flags)];
      for (const file of systems) inputs.push(await open(file, 'system', flags));
      const files = [gold, ...systems].concat(flags.train ?? []);
      await (inputs[0].annotated ? scoreAnnotations : scoreLabelFiles)(inputs, files, flags);
    });
}
