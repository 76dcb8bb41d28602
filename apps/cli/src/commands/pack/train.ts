import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  checkOptions,
  EbroError,
  sentencesOf,
  type Document,
  type Layer,
  type Pack,
  type Plugin,
  type Word,
} from '@ebro/core';
import { parseFormLexicon } from '@ebro/lexica';
import { builtInPlugin } from '@ebro/standard';
import type { Command } from 'commander';
import { readCorpus, readText } from '../../input.ts';
import { note } from '../../messages.ts';
import { collect, seedOption } from '../../options.ts';
import { writeOutput } from '../../output.ts';
import { announce, locateModule, PACK_IDS, resolvePack } from '../../packages.ts';
import { parseSettings, type Settings } from '../../spec.ts';
import { checkFiles, readSplits, trainAndSave, type TrainingFlags } from '../../training.ts';
import { MODEL_FILES, type ModelFile } from './data-files.ts';
import { filesProperty } from './templates.ts';

interface Flags extends TrainingFlags {
  only?: string;
  set?: string[];
}

/** `files: […]` with nothing but strings in it. */
const FILES_PROPERTY = /\bfiles:\s*\[(?:\s*(['"])[^'"\n]*\1\s*,?)*\s*\]/g;
const FIELDS = new Map<Layer, keyof Word>([
  ['upos', 'upos'],
  ['lemma', 'lemma'],
  ['tree', 'head'],
]);

function chooseModels(pack: Pack, only?: string): ModelFile[] {
  const usable = MODEL_FILES.filter(({ needs }) => !needs || pack.files.includes(needs));
  const known: string[] = usable.map(({ plugin }) => plugin);
  const asked = only?.split(',').map((name) => name.trim()) ?? known;
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown === undefined) return usable.filter(({ plugin }) => asked.includes(plugin));
  const remedy = `Give --only some of ${known.join(', ')}`;
  throw new EbroError('option', `the pack takes no model "${unknown}"`, remedy);
}

async function checkSettings(settings: Settings, models: readonly ModelFile[]): Promise<void> {
  for (const [name, options] of Object.entries(settings)) {
    if (!models.some(({ plugin }) => plugin === name)) {
      const reason = `there is an option for "${name}", which is not being trained`;
      throw new EbroError('option', reason, 'Check the name');
    }
    checkOptions(name, (await builtInPlugin(name)).trainer?.options, options);
  }
}

function checkLayers(documents: readonly Document[], models: readonly ModelFile[]): void {
  const sentences = sentencesOf(documents);
  for (const [layer, field] of FIELDS) {
    const learners = models.filter(({ learns }) => learns.includes(layer));
    const isThere = sentences.some(({ words }) => words.some((word) => word[field] !== undefined));
    if (isThere || learners.length === 0) continue;
    const names = learners.map(({ plugin }) => plugin).join(', ');
    const reason = `the treebank has no ${layer} for ${names} to learn`;
    throw new EbroError('training', reason, 'Choose the other models with --only');
  }
}

/** Reads the entry point, and returns a function that rewrites its list of files. */
async function openListing(folder: string): Promise<(files: readonly string[]) => Promise<void>> {
  const file = relative('', fileURLToPath(await locateModule(folder)));
  const { text } = await readText(file);
  if (text.match(FILES_PROPERTY)?.length !== 1) {
    const remedy = "Write it as files: ['rules.yaml', …], or list the models yourself first";
    throw new EbroError('pack', 'there is no plain "files" list to add to', remedy, { file });
  }
  return (files) =>
    writeOutput(
      file,
      [],
      text.replace(FILES_PROPERTY, () => filesProperty(files)),
    );
}

/** Its models carry the pack's licence, and nothing is written beside them. */
function forPack(plugin: Plugin, { terms: { licence } }: Pack): Plugin {
  const { trainer } = plugin;
  return {
    ...plugin,
    trainer: trainer && {
      options: trainer.options,
      async train(job) {
        const model = await trainer.train(job);
        return { ...model, info: { ...model.info, licence } };
      },
    },
  };
}

async function run(folder: string, flags: Flags): Promise<void> {
  if (PACK_IDS.includes(folder) || !existsSync(folder)) {
    const remedy = 'Name its folder, such as ./my-pack; "ebro pack new" makes one';
    throw new EbroError('option', `"${folder}" is not a pack of your own`, remedy);
  }
  let pack = await resolvePack(folder);
  announce(pack);
  const models = chooseModels(pack, flags.only);
  const settings = parseSettings(flags.set);
  await checkSettings(settings, models);
  const pathOf = (file: string): string => relative('', fileURLToPath(pack.locate(file)));
  for (const { file } of models) checkFiles({ ...flags, out: pathOf(file) });
  const isListed = models.every(({ file }) => pack.files.includes(file));
  const list = isListed ? undefined : await openListing(folder);
  const splits = await readSplits(flags, (file) => readCorpus(file, { ...flags, from: 'conllu' }));
  checkLayers(splits.train, models);
  const forms = flags.forms ? await parseFormLexicon(await readText(flags.forms)) : undefined;
  for (const { plugin: name, file } of models) {
    const vectors = name === 'neural' ? flags.vectors : undefined;
    const plugin = forPack(await builtInPlugin(name), pack);
    const request = { ...splits, pack, forms, options: settings[name] };
    await trainAndSave(plugin, { ...flags, vectors, out: pathOf(file) }, request);
    pack = { ...pack, files: [...new Set([...pack.files, file])] };
    await list?.(pack.files);
  }
  note(
    `the models carry the pack's licence, ${pack.terms.licence}: check it against the treebank's`,
  );
}

export function define(command: Command): void {
  command
    .argument('[folder]', "the pack's folder", '.')
    .option('--train <file>', 'a CoNLL-U treebank to learn from (required, repeatable)', collect)
    .option('--dev <file>', 'one to choose and score the models on (repeatable)', collect)
    .option('--only <models>', 'train only these, such as tokenizer,hmm')
    .option('--vectors <file>', 'word2vec vectors for the network (repeatable)', collect)
    .option('--forms <file>', 'a full-form list to learn from as well')
    .option('--set <plugin.option=value>', "a trainer's option (repeatable)", collect)
    .option('--encoding <name>', 'of the treebank, such as windows-1252 (default: utf-8)')
    .option('--skip-bad', 'list bad sentences and go on without them')
    .addOption(seedOption())
    .action(run);
}
