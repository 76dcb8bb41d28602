import { EbroError } from '@ebro/core';
import { host } from '@ebro/core/host';
import {
  describeLexicon,
  falseFriends,
  formatLexicon,
  LEXICON_FORMATS,
  mergeLexica,
  parseBilingual,
  parseLexicon,
  readPackLexicon,
  translateLexicon,
  type FalseFriend,
  type Lexicon,
  type LexiconOptions,
  type WordPair,
} from '@ebro/lexica';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { readText } from '../input.ts';
import { counted, note } from '../messages.ts';
import { collect, integer } from '../options.ts';
import { checkOutput, writeOutput } from '../output.ts';
import { resolvePack } from '../packages.ts';
import { defineFormCommands } from './lexicon-forms.ts';

interface Flags extends LexiconOptions {
  lang?: string[];
  out?: string;
}

interface NamedLexicon extends Lexicon {
  name: string;
}

const SHOWN_FALSE_FRIENDS = 10;

function factor(text: string): number {
  const value = Number(text.replace(',', '.'));
  if (Number.isFinite(value) && value !== 0) return value;
  throw new InvalidArgumentError('Give a number other than zero.');
}

async function readLexica(files: readonly string[], flags: Flags): Promise<NamedLexicon[]> {
  const lexica: NamedLexicon[] = [];
  for (const name of files) {
    lexica.push({ name, ...(await parseLexicon(await readText(name), flags)) });
  }
  for (const name of flags.lang ?? []) {
    lexica.push({ name, ...(await readPackLexicon({ host, pack: await resolvePack(name) })) });
  }
  if (lexica.length > 0) return lexica;
  throw new EbroError('option', 'there is no lexicon', 'Name a file, or a pack with --lang');
}

function addSubcommand(parent: Command, name: string, summary: string): Command {
  return parent
    .command(name)
    .description(summary)
    .argument('[file...]', 'TSV, CSV, SO-CAL, ML-SentiCon, SentiLex, or Hu and Liu lists')
    .option('--lang <pack>', "also read a pack's lexicon (repeatable)", collect)
    .addOption(new Option('--format <name>', 'by default, detected').choices(LEXICON_FORMATS))
    .option('--scale <factor>', 'multiply scores, to bring them to -5 to 5', factor)
    .option('--layers <count>', "how many of ML-SentiCon's layers to read (default: 7)", integer(1))
    .option('--single-words', 'leave out phrases')
    .option('--out <file>', 'write here, not to standard output');
}

async function build(files: string[], flags: Flags): Promise<void> {
  await writeOutput(flags.out, files, formatLexicon(mergeLexica(await readLexica(files, flags))));
}

function formatFalseFriends(friends: FalseFriend[], lexica: NamedLexicon[]): string {
  const rows = friends.map(({ term, upos, scores }) => [term, upos, ...scores]);
  const header = ['term', 'upos', ...lexica.map(({ name }) => name)];
  return [header, ...rows].map((row) => `${row.join('\t')}\n`).join('');
}

async function merge(files: string[], flags: Flags & { report?: string }): Promise<void> {
  const { out, report } = flags;
  if (report !== undefined) checkOutput(report, files);
  const lexica = await readLexica(files, flags);
  await writeOutput(out, files, formatLexicon(mergeLexica(lexica)));
  const friends = falseFriends(lexica);
  const shown = friends.slice(0, SHOWN_FALSE_FRIENDS).map(({ term }) => term);
  if (friends.length > shown.length) shown.push('…');
  note([counted(friends.length, 'false friend'), shown.join(', ')].filter(Boolean).join(': '));
  if (report === undefined) return;
  await writeOutput(report, out ? [...files, out] : files, formatFalseFriends(friends, lexica));
}

async function translate(
  files: string[],
  flags: Flags & { dictionary: string; reverse?: boolean },
): Promise<void> {
  const lexicon = mergeLexica(await readLexica(files, flags));
  const listed = await parseBilingual(await readText(flags.dictionary));
  const pairs = flags.reverse ? listed.map(([from, to]): WordPair => [to, from]) : listed;
  const known = new Set(pairs.map(([source]) => source));
  const found = lexicon.entries.filter(({ term }) => known.has(term)).length;
  if (found === 0) {
    const remedy = "Check its language, or pass --reverse if the lexicon's is in its second column";
    const place = { file: flags.dictionary };
    throw new EbroError('format', 'the dictionary translates no entry', remedy, place);
  }
  const text = formatLexicon(translateLexicon(lexicon, pairs));
  await writeOutput(flags.out, [...files, flags.dictionary], text);
  note(`translated ${found} of ${lexicon.entries.length} entries`);
}

async function describe(files: string[], flags: Flags & { json?: boolean }): Promise<void> {
  const lexica = await readLexica(files, flags);
  const summaries = lexica.map((lexicon) => ({ name: lexicon.name, ...describeLexicon(lexicon) }));
  const lines = summaries.map(({ name, upos, ...counts }) => {
    const [sizes, tags] = [counts, upos].map((part) =>
      Object.entries(part)
        .map(([what, count]) => `${what} ${count}`)
        .join(', '),
    );
    return `${name}\n  ${sizes}\n  by tag: ${tags}\n`;
  });
  const text = flags.json ? `${JSON.stringify(summaries, null, 2)}\n` : lines.join('');
  await writeOutput(flags.out, files, text);
}

export function define(command: Command): void {
  addSubcommand(command, 'build', "convert a lexicon's files into one in Ebro's TSV").action(build);
  addSubcommand(command, 'merge', 'average lexica, and report terms whose signs disagree')
    .option('--report <file>', 'write the false friends with their scores, as TSV')
    .action(merge);
  addSubcommand(command, 'translate', 'carry scores through a bilingual dictionary')
    .requiredOption('--dictionary <file>', 'a word and its translation on each row')
    .option('--reverse', 'translate from its second column to its first')
    .action(translate);
  addSubcommand(command, 'describe', 'count entries by sign and tag')
    .option('--json', 'write JSON')
    .action(describe);
  defineFormCommands(command);
}
