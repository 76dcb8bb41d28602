// `recipes/neural PACK [OPTIONS]` trains a pack's network. OPTIONS is JSON, to try other settings.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import {
  decodeModel,
  encodeModel,
  train,
  type Checkpoint,
  type Document,
  type FormEntry,
  type TrainingRequest,
  type WordVectors,
} from '@ebro/core';
import { neural, type TrainingOptions } from '@ebro/neural';
import { readTreebank, TREEBANKS, type Language } from '../data.ts';
import { readForms } from '../forms.ts';
import { packNamed, ship } from '../packs.ts';
import { readVectors } from '../vectors.ts';

type Recipe = Pick<TrainingRequest, 'train' | 'dev' | 'forms' | 'vectors'> & {
  options: Partial<TrainingOptions>;
};

function treebank(language: Language, split: 'train' | 'dev'): Document[] {
  return readTreebank(language, split).map((one) => ({ ...one, corpus: TREEBANKS[language] }));
}

/** The Basque lexicon has no features, so it cannot stand in for a treebank's words. */
function forms(language: Language): FormEntry[] {
  const entries = language === 'eu' ? [] : readForms(language, 'train');
  for (const entry of entries) entry.corpus = TREEBANKS[language];
  return entries;
}

/** Each alias takes 6 bytes or more in the model, so only the most frequent are kept. */
function vectors(language: Language, aliases = 170_000): WordVectors {
  const all = readVectors(language);
  return { ...all, aliases: new Map([...(all.aliases ?? [])].slice(0, aliases)) };
}

function alone(language: Language, options: Recipe['options']): Recipe {
  return {
    train: treebank(language, 'train'),
    dev: treebank(language, 'dev'),
    forms: forms(language),
    vectors: [vectors(language)],
    options,
  };
}

const RECIPES: Record<string, () => Recipe> = {
  es: () => alone('es', { passes: 20 }),
  ca: () => alone('ca', { passes: 20 }),
  pt: () => alone('pt', { passes: 30 }),
  eu: () => alone('eu', { passes: 50 }),
  en: () => alone('en', { passes: 24 }),
};

function checkpointAt(path: string): Checkpoint {
  return {
    load: () => Promise.resolve(existsSync(path) ? decodeModel(readFileSync(path)) : undefined),
    save(state) {
      writeFileSync(`${path}.new`, encodeModel(state));
      renameSync(`${path}.new`, path);
      return Promise.resolve();
    },
  };
}

export async function run([id, overrides = '{}']: string[]): Promise<void> {
  const pack = packNamed(id);
  const recipe = RECIPES[id]();
  const folder = 'node_modules/.cache/ebro';
  const checkpoint = `${folder}/neural-${id}.checkpoint`;
  mkdirSync(folder, { recursive: true });
  let reported = 0;
  const model = await train(neural, {
    ...recipe,
    options: { ...recipe.options, ...(JSON.parse(overrides) as object) },
    checkpoint: checkpointAt(checkpoint),
    onProgress({ done, note = '' }) {
      if (done < reported + 1) return;
      reported = done;
      const minutes = (process.cpuUsage().user / 6e7).toFixed(1);
      console.error(`${id} pass ${done}, ${minutes} CPU minutes: ${note}`);
    },
  });
  ship(pack, model, [...new Set(recipe.train.map(({ corpus }) => corpus))].join(', '));
  rmSync(checkpoint);
}
