import { relative } from 'node:path';
import { EbroError, lineage, locate, type Host, type Pack } from '@ebro/core';
import { host as nodeHost } from '@ebro/core/host';
import { analysisText, opinionText, printable, signed } from '@ebro/render';
import { runExamples, type ExampleFailure } from '@ebro/sentiment-rules';
import { load } from '@ebro/standard';
import type { Command } from 'commander';
import { counted, note } from '../../messages.ts';
import { writeOutput } from '../../output.ts';
import { announce, resolvePack } from '../../packages.ts';
import { EXAMPLES_FILE, READERS } from './data-files.ts';
import { definitionFaults, fileFaults } from './validation.ts';

const REQUIRED_MODELS = ['neural.safetensors', 'lemmatizer.safetensors'];

/** Names the files below the working directory as a user would. */
const host: Host = {
  ...nodeHost,
  nameOf(location) {
    const path = nodeHost.nameOf(location);
    const short = relative('', path);
    return short.startsWith('..') ? path : short;
  },
};

function describeFailure({ file, line, expected, document }: ExampleFailure): string {
  const { label = 'no label', raw = 0 } = document.sentiment ?? {};
  const views = document.sentences.map((one) => analysisText(one) + opinionText(one));
  const title = `${file}:${line}: expected ${expected}, got ${label} (${signed(raw)})`;
  return `${printable(title)}\n${views.join('')}`;
}

async function faultsOf(pack: Pack, name: string): Promise<EbroError[]> {
  // A cycle in "extends" is refused here, before anything follows it.
  lineage(pack);
  const faults = definitionFaults(pack, name);
  if (faults.length > 0) return faults;
  announce(pack);
  for (const file of pack.files.filter((one) => one !== EXAMPLES_FILE && !READERS.has(one))) {
    note(`${host.nameOf(pack.locate(file))}: no built-in plugin reads a file of this name`);
  }
  const remedy = 'Run "ebro pack train", or extend a pack that has one';
  const absent = REQUIRED_MODELS.filter((file) => !locate(pack, file)).map(
    (file) => new EbroError('pack', `the pack has no ${file}`, remedy, { file: name }),
  );
  const found = await fileFaults(pack, host);
  // A plugin with no model says so too, with no place.
  return [...found.filter(({ place }) => place.file ?? absent.length === 0), ...absent];
}

async function check(name: string): Promise<{ report: string; passed: boolean }> {
  const pack = await resolvePack(name);
  const id = printable(pack.id);
  const faults = await faultsOf(pack, name);
  if (faults.length > 0) {
    const lines = faults.map(({ message }) => `${printable(message)}\n`);
    const summary = `${id}: ${counted(faults.length, 'fault')}; the examples were not run\n`;
    return { report: lines.join('') + summary, passed: false };
  }
  const pipeline = await load(pack, { host, explain: true });
  const { count, failures } = await runExamples(pipeline, { host, pack });
  const outcome = `${count - failures.length} of ${counted(count, 'example')} right`;
  const summary = `${id}: ${counted(pack.files.length, 'file')} valid, ${outcome}\n`;
  return { report: failures.map(describeFailure).join('') + summary, passed: !failures.length };
}

export function define(command: Command): void {
  command
    .argument('[pack...]', 'folders, packages or ids (default: the working directory)')
    .action(async (names: string[]) => {
      for (const name of names.length > 0 ? names : ['.']) {
        const { report, passed } = await check(name);
        if (!passed) process.exitCode = 1;
        await writeOutput(undefined, [], report);
      }
    });
}
