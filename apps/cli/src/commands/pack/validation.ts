import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createPipeline, EbroError, LAYERS, readModel, type Host, type Pack } from '@ebro/core';
import { loadIdentifier } from '@ebro/language-id';
import { runExamples } from '@ebro/sentiment-rules';
import { builtInPlugin } from '@ebro/standard';
import * as z from 'zod';
import { isEbroError } from '../../messages.ts';
import { EXAMPLES_FILE, READERS } from './data-files.ts';

const DATA_FILE = /^[^.].*\.(ya?ml|[ct]sv|safetensors)$/i;

const packSchema: z.ZodType = z.object({
  id: z.string().min(1),
  name: z.string().min(1),
  extends: z.array(z.lazy(() => packSchema)).optional(),
  files: z.array(z.string()),
  locate: z.function(),
  terms: z.object({
    licence: z.string().min(1),
    restriction: z.string().optional(),
    sources: z.array(z.string()),
  }),
});

/** What is wrong with the default export itself, which every other check relies on. */
export function definitionFaults(pack: Pack, entry: string): EbroError[] {
  const fault = (reason: string, remedy: string): EbroError =>
    new EbroError('pack', reason, remedy, { file: entry });
  const issues = packSchema.safeParse(pack).error?.issues ?? [];
  if (!(pack.locate(EXAMPLES_FILE) instanceof URL)) {
    return [fault('"locate" does not give a URL', 'Return new URL(path, import.meta.url)')];
  }
  return issues.map(({ path, message }) => fault(`${path.join('.')}: ${message}`, 'Correct it'));
}

function listingFaults(pack: Pack, host: Host): EbroError[] {
  const fault = (file: string, reason: string, remedy: string): EbroError =>
    new EbroError('pack', reason, remedy, { file: host.nameOf(pack.locate(file)) });
  const folder = dirname(fileURLToPath(pack.locate(EXAMPLES_FILE)));
  const present = existsSync(folder) ? readdirSync(folder) : [];
  return [
    ...pack.files
      .filter((file) => !existsSync(pack.locate(file)))
      .map((file) => fault(file, 'is in "files" but missing', 'Add the file, or take it off')),
    ...present
      .filter((file) => DATA_FILE.test(file) && !pack.files.includes(file))
      .map((file) => fault(file, 'is not in "files", so nothing reads it', 'List it, or move it')),
  ];
}

async function faultsOf(work: () => Promise<unknown>): Promise<EbroError[]> {
  try {
    await work();
    return [];
  } catch (error) {
    if (isEbroError(error)) return [error];
    throw error;
  }
}

/** A file is valid if the plugin that reads it loads. */
async function loadReader(file: string, pack: Pack, host: Host): Promise<unknown> {
  if (file === EXAMPLES_FILE) {
    return runExamples({ analyze: (text) => ({ id: '', text, sentences: [] }) }, { host, pack });
  }
  const name = READERS.get(file);
  if (name === undefined) return undefined;
  if (name === 'profile') return loadIdentifier([pack], host);
  const plugin = await builtInPlugin(name);
  const given = LAYERS.filter((layer) => !plugin.provides.includes(layer));
  return createPipeline([plugin], { pack, host, given });
}

/** The first fault of every file. Those that are missing or corrupt do not hide the others'. */
export async function fileFaults(pack: Pack, host: Host): Promise<EbroError[]> {
  const faults = listingFaults(pack, host);
  const files: string[] = [];
  for (const file of pack.files.filter((name) => existsSync(pack.locate(name)))) {
    const url = pack.locate(file);
    const isModel = file.endsWith('.safetensors');
    const found = await faultsOf(() => (isModel ? readModel(host, url) : host.read(url)));
    if (found.length === 0) files.push(file);
    faults.push(...found);
  }
  const readable = { ...pack, files };
  for (const file of files) {
    faults.push(...(await faultsOf(() => loadReader(file, readable, host))));
  }
  return [...new Map(faults.map((fault) => [fault.message, fault])).values()];
}
