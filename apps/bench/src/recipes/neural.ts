// `recipes/neural PACK [OPTIONS]` trains a pack's network. OPTIONS is JSON, to try other settings.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import {
  createRandom,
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
import { mixTreebanks, readAsSpanglish, readSpanglish } from '../corpora/code-switching.ts';
import { readTreebank, TREEBANKS, type Language, type Split } from '../data.ts';
import { readForms } from '../forms.ts';
import { packNamed, ship } from '../packs.ts';
import { readVectors } from '../vectors.ts';
import { lexiconVectors } from './lexicon-vectors.ts';

type Recipe = Pick<TrainingRequest, 'train' | 'dev' | 'forms' | 'vectors'> & {
  options: Partial<TrainingOptions>;
};

function treebank(language: Language, split: Split): Document[] {
  return readTreebank(language, split).map((one) => ({ ...one, corpus: TREEBANKS[language] }));
}

/** The Basque lexicon has no features, so it cannot stand in for a treebank's words. */
function forms(language: Language): FormEntry[] {
  const entries = language === 'eu' ? [] : readForms(language, 'train');
  for (const entry of entries) entry.corpus = TREEBANKS[language];
  return entries;
}

/** Each alias takes 6 bytes or more in the model, so only the most frequent are kept. */
function vectors(language: Language, aliases = 150_000): WordVectors {
  const all = readVectors(language);
  return { ...all, aliases: new Map([...(all.aliases ?? [])].slice(0, aliases)) };
}

function alone(language: Language, options: Recipe['options']): Recipe {
  return {
    train: treebank(language, 'train'),
    dev: treebank(language, 'dev'),
    forms: forms(language),
    vectors: [vectors(language), ...(language === 'eu' ? [lexiconVectors(language)] : [])],
    options,
  };
}

const SMALL_TREEBANK = { decay: 0.1, dropout: 0.2, inputDropout: 0.28 };

function withoutFeatures(document: Document): Document {
  for (const word of document.sentences.flatMap(({ words }) => words)) word.feats = undefined;
  return document;
}

/** Its neighbours teach tags and trees, but their features follow other conventions. */
function galician(): Recipe {
  const neighbours = [...treebank('pt', 'train'), ...treebank('es', 'train')];
  return {
    train: [...treebank('gl', 'train'), ...neighbours.map(withoutFeatures)],
    dev: treebank('gl', 'dev'),
    forms: forms('gl'),
    vectors: [vectors('gl'), lexiconVectors('gl'), vectors('pt', 0), vectors('es', 0)],
    options: {
      shares: { gl_treegal: 3, pt_bosque: 0.45, es_ancora: 0.1 },
      width: 64,
      features: 19_000,
      passes: 22,
      ...SMALL_TREEBANK,
    },
  };
}

function iberian(): Recipe {
  const languages = ['es', 'ca', 'gl', 'pt', 'eu'] as const;
  return {
    train: languages.flatMap((language) => treebank(language, 'train')),
    dev: languages.flatMap((language) => treebank(language, 'dev')),
    forms: languages.flatMap(forms),
    vectors: [
      ...languages.map((language) => vectors(language, 80_000)),
      lexiconVectors('gl'),
      lexiconVectors('eu'),
    ],
    options: {
      shares: { es_ancora: 0.5, ca_ancora: 0.5, gl_treegal: 2.5, pt_bosque: 0.9, eu_bdt: 2 },
      size: 80,
      features: 50_000,
      passes: 16,
      dropout: 0.1,
      inputDropout: 0.15,
    },
  };
}

function spanglish(): Recipe {
  const [es, en] = [readAsSpanglish('es', 'train'), readAsSpanglish('en', 'train')];
  const random = createRandom('mixed');
  const natural = (split: Split): Document[] => [
    ...readSpanglish('es-en_bangor', split),
    ...readSpanglish('es-en_lince-lid', split),
  ];
  return {
    train: [
      ...natural('train'),
      ...es,
      ...en,
      mixTreebanks(es, en, random),
      mixTreebanks(en, es, random),
    ],
    dev: natural('dev'),
    forms: forms('es'),
    vectors: [vectors('es', 100_000), vectors('en')],
    options: {
      shares: {
        'es-en_bangor': 1.8,
        'es-en_lince-lid': 0.4,
        es_ancora: 0.17,
        en_ewt: 0.3,
        mixed: 0.3,
      },
      crf: true,
      sparsity: 0.4,
      features: 24_000,
      passes: 12,
    },
  };
}

const RECIPES: Record<string, () => Recipe> = {
  es: () => alone('es', { passes: 22 }),
  ca: () => alone('ca', { passes: 22 }),
  gl: galician,
  pt: () => alone('pt', { passes: 36, ...SMALL_TREEBANK, decay: 0.08, sparsity: 0.35 }),
  eu: () => alone('eu', { passes: 40, decay: 0.2, dropout: 0.3, inputDropout: 0.35 }),
  en: () => alone('en', { passes: 22, ...SMALL_TREEBANK }),
  iberian,
  'es-en': spanglish,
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
