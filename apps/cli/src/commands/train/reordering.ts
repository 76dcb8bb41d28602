import { EbroError, sentencesOf, type Document, type Sentence } from '@ebro/core';
import { layersOf } from '@ebro/formats';
import type { Command } from 'commander';
import { readCorpus } from '../../input.ts';
import { counted, note } from '../../messages.ts';
import { addInputOptions, collect, type InputFlags } from '../../options.ts';
import { checkOutput, writeOutput } from '../../output.ts';
import { announce } from '../../packages.ts';
import { withProgress } from '../../progress.ts';
import { loadSpec, parseSettings, specOf } from '../../spec.ts';

interface Flags extends InputFlags {
  train: string;
  out: string;
  lang?: string;
  towardLang: string;
  toward?: string;
  columns?: string;
  tagger?: string;
  set?: string[];
}

async function tag(texts: string[], lang: string | undefined, flags: Flags): Promise<Sentence[]> {
  const spec = specOf({ lang, tagger: flags.tagger });
  const { packs, analyzers } = await loadSpec({ ...spec, layers: ['upos'] });
  const documents: Document[] = [];
  await withProgress('tagging', async (onProgress) => {
    for await (const document of analyzers.analyzeAll(texts)) {
      onProgress({ done: documents.push(document), total: texts.length });
    }
  });
  packs.filter(({ id }) => documents.some((document) => document.lang === id)).forEach(announce);
  return sentencesOf(documents).filter(({ words }) => words.every(({ upos }) => upos));
}

async function readSide(file: string, lang: string | undefined, flags: Flags): Promise<Sentence[]> {
  const documents = await readCorpus(file, flags);
  const sentences = sentencesOf(documents);
  if (sentences.length > 0 && layersOf(sentences).includes('upos')) return sentences;
  return tag(
    documents.map(({ text }) => text),
    lang,
    flags,
  );
}

function columnsOf({ lang, towardLang, columns }: Flags): number[] {
  if (lang === undefined) {
    const reason = 'a file of sentence pairs needs the language to reorder';
    throw new EbroError('option', reason, 'Give --lang, or the second text with --toward');
  }
  const names = columns?.split(',').map((name) => name.trim()) ?? [towardLang, lang];
  return [lang, towardLang].map((name) => {
    if (names.includes(name)) return names.indexOf(name);
    throw new EbroError('option', `--columns lacks "${name}"`, "List each column's language");
  });
}

async function readPairs(flags: Flags): Promise<Sentence[][]> {
  const [own, other] = columnsOf(flags);
  const lines = await readCorpus(flags.train, { ...flags, from: 'lines' });
  const rows = lines
    .filter(({ text }) => text.trim() !== '')
    .map(({ id, text }) => {
      const cells = text.split('\t');
      if (cells.length > Math.max(own, other)) return cells;
      const remedy = 'Part the sentences with tabs, or give the second text with --toward';
      const place = { file: flags.train, line: Number(id) };
      throw new EbroError('format', 'the line has too few columns', remedy, place);
    });
  const column = (index: number): string[] => rows.map((cells) => cells[index]);
  return [
    await tag(column(own), flags.lang, flags),
    await tag(column(other), flags.towardLang, flags),
  ];
}

async function run(flags: Flags): Promise<void> {
  const { train, toward, out } = flags;
  const inputs = toward ? [train, toward] : [train];
  checkOutput(out, inputs);
  const { formatRules, induceRules } = await import('@ebro/reordering');
  const options = parseSettings(flags.set, { reordering: {} }, 'reordering').reordering;
  const [text, model] = toward
    ? [await readSide(train, flags.lang, flags), await readSide(toward, flags.towardLang, flags)]
    : await readPairs(flags);
  const rules = induceRules(text, model, options);
  await writeOutput(out, inputs, formatRules(rules));
  note(`wrote ${out} (${counted(rules.length, 'rule')})`);
}

export function define(command: Command): void {
  addInputOptions(command)
    .requiredOption(
      '--train <file>',
      'tab-separated sentence pairs; with --toward, text to reorder',
    )
    .requiredOption('--out <file>', 'the rule file to write')
    .option('--lang <pack>', 'the language to reorder')
    .option('--toward-lang <pack>', 'the language whose order to imitate', 'en')
    .option('--toward <file>', 'its side of the corpus, as text or tagged')
    .option('--columns <packs>', "each column's language (default: --toward-lang, then --lang)")
    .option('--tagger <name>', 'for untagged text: neural, hmm, brill or a package')
    .option(
      '--set <option=value>',
      'maxLength, maxPercentile, maxGap, repeats or fuseVerbs (repeatable)',
      collect,
    )
    .action(run);
}
