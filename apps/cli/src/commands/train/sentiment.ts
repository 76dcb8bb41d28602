import { checkOptions, type Document, type Pack } from '@ebro/core';
import { builtInPlugin, UNDETERMINED, type Multilingual } from '@ebro/standard';
import type { Command } from 'commander';
import { readCorpus } from '../../input.ts';
import { addInputOptions, addPipelineOptions, type PipelineFlags } from '../../options.ts';
import { announce } from '../../packages.ts';
import { withProgress } from '../../progress.ts';
import { loadSpec, parseSettings, specOf } from '../../spec.ts';
import {
  addTrainingOptions,
  checkFiles,
  readSplits,
  trainAndSave,
  type TrainingFlags,
} from '../../training.ts';

type Flags = TrainingFlags & PipelineFlags & { labelColumn: string };

function commonestPack(documents: readonly Document[], packs: readonly Pack[]): Pack {
  const counts = packs.map(({ id }) => documents.filter(({ lang }) => lang === id).length);
  return packs[counts.indexOf(Math.max(...counts))];
}

/** A labelled text in no known language is still an example, read as the commonest language. */
async function annotate(
  labelled: readonly Document[],
  { packs, analyzers }: { packs: readonly Pack[]; analyzers: Multilingual },
): Promise<Document[]> {
  const documents: Document[] = [];
  await withProgress('analysing', async (onProgress) => {
    for await (const document of analyzers.analyzeAll(labelled.map(({ text }) => text))) {
      onProgress({ done: documents.push(document), total: labelled.length });
    }
  });
  const fallback = await analyzers.pipeline(commonestPack(documents, packs).id);
  return documents.map((document, index) => ({
    ...(document.lang === UNDETERMINED ? fallback.analyze(document.text) : document),
    id: labelled[index].id,
    label: labelled[index].label,
  }));
}

async function run(flags: Flags): Promise<void> {
  checkFiles(flags);
  const classifier = await builtInPlugin('classifier');
  const { classifier: options, ...settings } = parseSettings(
    flags.set,
    { classifier: {} },
    'classifier',
  );
  checkOptions(classifier.name, classifier.trainer?.options, options);
  const spec = specOf({ ...flags, set: [] }, settings);
  const loaded = await loadSpec({ ...spec, layers: ['opinion'] });
  const splits = await readSplits(flags, async (file) => {
    const rows = await readCorpus(file, flags, { labelColumn: flags.labelColumn });
    return annotate(
      rows.filter(({ text }) => text.trim() !== ''),
      loaded,
    );
  });
  loaded.packs.filter(({ id }) => splits.train.some(({ lang }) => lang === id)).forEach(announce);
  const pack = commonestPack(splits.train, loaded.packs);
  await trainAndSave(classifier, flags, { ...splits, pack, options });
}

export function define(command: Command): void {
  addInputOptions(addPipelineOptions(addTrainingOptions(command)))
    .option('--label-column <name>', 'the column or field with the class or the stars', 'label')
    .action(run);
}
