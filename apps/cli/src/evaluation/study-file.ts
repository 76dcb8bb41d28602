import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join } from 'node:path';
import {
  EbroError,
  readModel,
  sentencesOf,
  type FormEntry,
  type Sentence,
  type Step,
} from '@ebro/core';
import { host } from '@ebro/core/host';
import { parseYaml } from '@ebro/core/yaml';
import { planStudy, type Plan, type Tagger } from '@ebro/evaluation/study';
import { readDocuments } from '@ebro/formats';
import { parseFormLexicon } from '@ebro/lexica';
import { isBuiltIn } from '@ebro/standard';

import { openFile, readText } from '../input.ts';
import type { InputFlags } from '../options.ts';
import { PACK_IDS, resolvePack, resolvePlugins } from '../packages.ts';
import { studySchema, type StepEntry, type TaggerEntry } from './study-schema.ts';

const manifest = createRequire(import.meta.url)('@ebro/cli/package.json') as { version: string };

/** Plain JSON, from which any thread plans the same study. */
export interface StudySpec {
  file: string;
  seed?: number;
}

/** Finds the files that a study names, which count from its own folder, and remembers them. */
class StudyFolder {
  readonly inputs: string[];

  constructor(private readonly file: string) {
    this.inputs = [file];
  }

  path(name: string): string {
    const path = isAbsolute(name) ? name : join(dirname(this.file), name);
    this.inputs.push(path);
    return path;
  }

  /** The path if there is such a file or folder, and otherwise the name as it is. */
  pathOrName(name: string): string {
    const path = this.path(name);
    return existsSync(path) ? path : name;
  }
}

/** Changes whenever the file does, or a script or data file directly in the folder. */
function stampOf(path: string): unknown {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats?.isDirectory()) return [stats?.size, stats?.mtimeMs];
  const scripts = readdirSync(path).filter((name) => /\.(?:[cm]?[jt]s|json)$/.test(name));
  return scripts.map((name) => stampOf(join(path, name)));
}

async function readSentences(files: readonly string[], flags: InputFlags): Promise<Sentence[]> {
  const corpora = files.map(async (file) => {
    const input = await openFile(file, flags, { textColumns: [] });
    if (input.annotated) return sentencesOf(await readDocuments(input));
    const reason = `read as ${input.format}, it is not a tagged corpus`;
    throw new EbroError('format', reason, 'Name its format under "format" in the study', { file });
  });
  return (await Promise.all(corpora)).flat();
}

async function readEntries(files: readonly string[]): Promise<FormEntry[]> {
  const lexica = files.map(async (file) => parseFormLexicon(await readText(file)));
  return (await Promise.all(lexica)).flat();
}

async function resolveStep(
  { plugin: name, options, model }: StepEntry,
  folder: StudyFolder,
): Promise<Step> {
  const plugins = await resolvePlugins(isBuiltIn(name) ? name : folder.pathOrName(name));
  const tagger = plugins.find(({ provides }) => provides.some((layer) => layer.endsWith('pos')));
  const settings = Object.entries(options ?? {}).map(
    ([key, value]) =>
      [
        key,
        typeof value === 'string' && value.includes('.') ? folder.pathOrName(value) : value,
      ] as const,
  );
  return {
    plugin: tagger ?? plugins[0],
    options: Object.fromEntries(settings),
    model: model === undefined ? undefined : await readModel(host, folder.path(model)),
  };
}

async function resolveTagger(entry: TaggerEntry, folder: StudyFolder): Promise<Tagger> {
  const known = folder.inputs.length;
  const resolveAll = (steps: readonly StepEntry[] = []): Promise<Step[]> =>
    Promise.all(steps.map((step) => resolveStep(step, folder)));
  const step = await resolveStep(entry, folder);
  const [before, after] = [await resolveAll(entry.before), await resolveAll(entry.after)];
  const stamps = folder.inputs.slice(known).sort().map(stampOf);
  const fingerprint = JSON.stringify([manifest.version, stamps]);
  const { name = step.plugin.name, train, pretrained, lexica } = entry;
  return { ...step, name, train, pretrained, lexica, before, after, fingerprint };
}

/** Reads a study file and all that it names. `inputs` are the files that no output may replace. */
export async function loadStudy({
  file,
  seed,
}: StudySpec): Promise<{ plan: Plan; inputs: string[] }> {
  const config = parseYaml(await readText(file), studySchema);
  const { format: from, encoding, lang, zero } = config;
  const folder = new StudyFolder(file);
  const paths = (names: readonly string[]): string[] => names.map((name) => folder.path(name));
  const read = (names: readonly string[]): Promise<Sentence[]> =>
    readSentences(paths(names), { from, encoding });
  try {
    const taggers: Tagger[] = [];
    for (const entry of config.taggers) taggers.push(await resolveTagger(entry, folder));
    const plan = planStudy({
      ...config,
      title: config.title ?? basename(file),
      seed: seed ?? config.seed,
      taggers,
      pack: lang
        ? await resolvePack(PACK_IDS.includes(lang) ? lang : folder.pathOrName(lang))
        : undefined,
      corpus: await read(config.corpus),
      test: config.test && (await read(config.test)),
      zero: zero === 'auto' ? undefined : await read(zero === 'none' ? [] : [zero]),
      external: config.external && (await readEntries(paths(config.external))),
    });
    return { plan, inputs: folder.inputs };
  } catch (error) {
    if (!(error instanceof EbroError) || error.place.file) throw error;
    throw new EbroError(error.code, error.reason, error.remedy, { file });
  }
}
