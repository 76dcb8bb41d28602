// The subcommands of `ebro lexicon` for form-to-tags lexica.
import { EbroError, sentencesOf, type Word } from '@ebro/core';
import {
  buildFormLexicon,
  combineFormLexica,
  describeAmbiguity,
  formatFormLexicon,
  orderByAmbiguityClass,
  parseFormLexicon,
  type Ambiguity,
  type FormLexicon,
} from '@ebro/lexica';
import { terminalTable } from '@ebro/render';
import type { Command } from 'commander';
import { readCorpus, readText } from '../input.ts';
import { addInputOptions, collect, type InputFlags } from '../options.ts';
import { writeOutput } from '../output.ts';

interface Flags extends InputFlags {
  corpus?: string[];
  out?: string;
  json?: boolean;
}

async function wordsOf(flags: Flags): Promise<Word[]> {
  const corpora = (flags.corpus ?? []).map(async (file) => {
    const words = sentencesOf(await readCorpus(file, flags)).flatMap((one) => one.words);
    if (words.some(({ upos, xpos }) => upos ?? xpos)) return words;
    throw new EbroError('format', 'it has no tagged words', 'Name its format with --from', {
      file,
    });
  });
  return (await Promise.all(corpora)).flat();
}

/** The corpus's lexicon is primary, and orders the tags of the lists. */
async function lexiconOf(lists: readonly string[], words: readonly Word[]): Promise<FormLexicon> {
  if (lists.length === 0 && words.length === 0) {
    throw new EbroError('option', 'there is no lexicon', 'Name a full-form list, or a --corpus');
  }
  const external = await Promise.all(
    lists.map(async (file) => buildFormLexicon(await parseFormLexicon(await readText(file)))),
  );
  // Lists have one kind of tag, and a treebank has both: it must be compared on the same kind.
  const sample = external.at(0)?.values().next().value?.at(0);
  const own = buildFormLexicon(
    words.map(({ form, lemma, upos, feats, xpos }) => {
      const isNative = sample ? sample.upos === undefined : upos === undefined;
      return isNative ? { form, lemma, xpos } : { form, lemma, upos, feats };
    }),
  );
  return combineFormLexica(own, ...external.map((one) => orderByAmbiguityClass(one, own)));
}

async function forms(lists: string[], flags: Flags): Promise<void> {
  const text = formatFormLexicon(await lexiconOf(lists, await wordsOf(flags)));
  await writeOutput(flags.out, [...lists, ...(flags.corpus ?? [])], text);
}

function tableOf(sides: Record<string, Ambiguity>): string {
  const columns = Object.values(sides);
  const length = Math.max(...columns.map(({ byTagCount }) => byTagCount.length));
  const rows = Array.from({ length }, (_, tags) =>
    [tags, ...columns.map(({ byTagCount }) => byTagCount.at(tags) ?? 0)].map(String),
  );
  const means = ['mean', ...columns.map(({ meanTags }) => meanTags.toFixed(2))];
  return terminalTable({ header: ['tags', ...Object.keys(sides)], rows: [...rows, means] });
}

async function ambiguity(lists: string[], flags: Flags): Promise<void> {
  const words = await wordsOf(flags);
  const lexicon = await lexiconOf(lists, lists.length > 0 ? [] : words);
  const running = words.map(({ form }) => form);
  const sides = {
    forms: describeAmbiguity(lexicon),
    ...(words.length > 0 && { words: describeAmbiguity(lexicon, running) }),
  };
  const text = flags.json ? `${JSON.stringify(sides)}\n` : tableOf(sides);
  await writeOutput(flags.out, [...lists, ...(flags.corpus ?? [])], text);
}

export function defineFormCommands(parent: Command): void {
  const subcommand = (name: string, summary: string): Command =>
    addInputOptions(parent.command(name).description(summary))
      .argument('[list...]', 'full-form lists: form, lemma, tag and features')
      .option('--corpus <file>', 'a tagged corpus (repeatable)', collect)
      .option('--out <file>', 'write here, not to standard output');
  subcommand('forms', 'build a full-form list from a corpus and other lists').action(forms);
  subcommand('ambiguity', "count a list's tags by form, and by a corpus's running words")
    .option('--json', 'write JSON')
    .action(ambiguity);
}
