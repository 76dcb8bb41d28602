import { buffer } from 'node:stream/consumers';
import {
  checkOptions,
  decodeFile,
  EbroError,
  sentencesOf,
  type Document,
  type FormEntry,
  type Plugin,
} from '@ebro/core';
import { layersOf } from '@ebro/formats';
import { Option, type Command } from 'commander';
import { readBytes, readCorpus } from '../../input.ts';
import { addInputOptions, collect } from '../../options.ts';
import { announce, resolvePack, resolvePlugins } from '../../packages.ts';
import { parseSettings } from '../../spec.ts';
import {
  addTrainingOptions,
  checkFiles,
  readSplits,
  trainAndSave,
  type TrainingFlags,
} from '../../training.ts';

interface Flags extends TrainingFlags {
  lang?: string;
  column?: 'upos' | 'xpos';
  tagset?: string;
  set?: string[];
}

const BUILT_IN_TAGGERS = ['neural', 'hmm', 'brill'];

async function trainablePlugin(what: string): Promise<Plugin> {
  const plugin = (await resolvePlugins(what)).find(({ trainer }) => trainer);
  if (plugin) return plugin;
  throw new EbroError('option', `"${what}" has no trainer`, 'See "ebro train --help"');
}

function trainerOptions({ name, trainer }: Plugin, { set, column, tagset }: Flags): object {
  // The HMM can project its states on a tagset's attributes.
  const own = { ...(column && { column }), ...(name === 'hmm' && tagset && { tagset }) };
  const { [name]: options, ...others } = parseSettings(set, { [name]: own }, name);
  const stray = Object.keys(others).at(0);
  if (stray !== undefined) {
    const reason = `there is an option for "${stray}", which is not being trained`;
    throw new EbroError('option', reason, `Write ${name}.option=value`);
  }
  checkOptions(name, trainer?.options, options);
  return options;
}

async function readForms(file: string): Promise<FormEntry[]> {
  const { parseFormLexicon } = await import('@ebro/lexica');
  return parseFormLexicon(decodeFile(file, await buffer(readBytes(file))));
}

async function readAnnotated(plugin: Plugin, file: string, flags: Flags): Promise<Document[]> {
  const documents = await readCorpus(file, flags, { tagColumn: flags.column });
  const isRaw = documents.length > 0 && documents.every(({ sentences }) => sentences.length === 0);
  if (isRaw && plugin.provides.length > 0) {
    const remedy = 'Give a tagged corpus, and name its format with --from';
    throw new EbroError('training', 'it has no annotated sentences', remedy, { file });
  }
  return documents;
}

/** A corpus in a native tagset leaves a tagger only one column to learn. */
function hasOnlyXpos(documents: readonly Document[]): boolean {
  const sentences = sentencesOf(documents);
  const hasUpos = sentences.some(({ words }) => words.some(({ upos }) => upos !== undefined));
  return !hasUpos && layersOf(sentences).includes('xpos');
}

/** A tag outside the tagset would otherwise fail only when the model is used. */
async function checkTags(documents: readonly Document[], name: string): Promise<void> {
  const tagset = await (await import('@ebro/tagsets')).loadTagset(name);
  for (const { corpus: file, sentences } of documents) {
    const tags = new Set(sentences.flatMap(({ words }) => words.flatMap(({ xpos }) => xpos ?? [])));
    const stray = [...tags].find((tag) => !tagset.decode(tag));
    if (stray === undefined) continue;
    const reason = `"${stray}" is not a tag of "${name}"`;
    throw new EbroError('training', reason, 'Mend the corpus, or name its tagset', { file });
  }
}

async function run(what: string, flags: Flags): Promise<void> {
  const plugin = await trainablePlugin(what);
  checkFiles(flags);
  const tagset = flags.tagset ?? ['crater', 'galena'].find((name) => name === flags.from);
  const options = trainerOptions(plugin, { ...flags, tagset });
  const pack = flags.lang && flags.lang !== 'auto' ? await resolvePack(flags.lang) : undefined;
  if (pack) announce(pack);
  const splits = await readSplits(flags, (file) => readAnnotated(plugin, file, flags));
  if (flags.tagset) await checkTags(splits.train, flags.tagset);
  const forms = flags.forms === undefined ? undefined : await readForms(flags.forms);
  const isNative = BUILT_IN_TAGGERS.includes(plugin.name) && hasOnlyXpos(splits.train);
  const defaults = isNative ? { column: 'xpos' } : {};
  await trainAndSave(
    plugin,
    flags,
    { ...splits, pack, forms, options: { ...defaults, ...options } },
    tagset,
  );
}

export function define(command: Command): void {
  const column = new Option('--column <name>', 'the tags to learn (default: UPOS with features)');
  command
    .usage('<what> [options]')
    .argument(
      '<what>',
      'neural, hmm, brill, tokenizer, lemmatizer, a package or folder, or a command below',
    );
  addInputOptions(addTrainingOptions(command))
    .option('--lang <pack>', 'the pack that the model is for (optional)')
    .addOption(column.choices(['upos', 'xpos']))
    .option('--tagset <name>', "the tagset of the corpus's XPOS, so that its tags map to UPOS")
    .option('--forms <file>', 'a full-form list to learn from as well')
    .option('--set <option=value>', "a trainer's option (repeatable)", collect)
    .action(run);
}
