import { createPipeline, createSentence, EbroError, readModel, type Word } from '@ebro/core';
import { host } from '@ebro/core/host';
import { analyzer } from '@ebro/morphology';
import { terminalTable } from '@ebro/render';
import type { Command } from 'commander';
import { writeOutput } from '../output.ts';
import { announce, resolvePack } from '../packages.ts';

interface Flags {
  lang: string;
  model?: string;
  json?: boolean;
}

function asTable(words: readonly Word[]): string {
  const rows = words.flatMap(({ form, candidates = [] }) =>
    candidates.map(({ lemma = '', upos = '', feats = '_', guessed }) => {
      return [form, lemma, upos, feats, guessed ? 'guess' : 'lexicon'];
    }),
  );
  return terminalTable({ header: ['word', 'lemma', 'upos', 'features', 'from'], rows });
}

function asJsonLines(words: readonly Word[]): string {
  return words
    .map(({ form, candidates }) => `${JSON.stringify({ form, readings: candidates })}\n`)
    .join('');
}

async function showReadings(
  given: string[],
  { lang, model: modelFile, json }: Flags,
): Promise<void> {
  const forms = given.join(' ').normalize('NFC').split(/\s+/).filter(Boolean);
  if (forms.length === 0) throw new EbroError('option', 'no word was given', 'Name one or more');
  const pack = await resolvePack(lang);
  const model = modelFile === undefined ? undefined : await readModel(host, modelFile);
  const steps = [{ plugin: analyzer, model, modelFile }];
  const pipeline = await createPipeline(steps, { pack, given: ['tokens', 'words'] });
  announce(pack);
  const [{ words }] = pipeline.annotate([createSentence(forms)]).sentences;
  await writeOutput(undefined, [], json ? asJsonLines(words) : asTable(words));
}

export function define(command: Command): void {
  command
    .argument('<word...>', 'the words to analyse')
    .option('--lang <pack>', 'a pack that has a morphology: an id, a package or a folder', 'es')
    .option('--model <file>', "an analyser's model to use in place of the pack's")
    .option('--json', 'write a line of JSON for each word')
    .action(showReadings);
}
