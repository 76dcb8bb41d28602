import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decodeModel, encodeModel, sentencesOf, type WordVectors } from '@ebro/core';
import {
  mostFrequent,
  openEmbeddings,
  parseWord2Vec,
  splitWords,
  trainEmbeddings,
  type Embeddings,
} from '@ebro/embeddings';
import { cachePath, writeCache } from './cache.ts';
import { dataPath, readLines, readTreebank, type Language } from './data.ts';

/** The languages with no pretrained vectors. */
const RECIPES = {
  gl: { epochs: 8, minCount: 3 },
  eu: { epochs: 20, minCount: 2 },
};
/** A narrow window that keeps most function words groups words by their syntax. */
const SHARED = { window: 3, sample: 1e-3, threads: 1 };
const KEPT_WORDS = 22_000;

type Trained = keyof typeof RECIPES;

function cacheName(language: Trained): string {
  return `embeddings-${language}.safetensors`;
}

/** The raw text, with contractions split as the treebank mostly splits them, and the train text. */
function trainingText(language: Trained): string[][] {
  const sentences = sentencesOf(readTreebank(language, 'train'));
  const splits = new Map<string, string[]>();
  const lead = new Map<string, number>();
  for (const { tokens, words } of sentences) {
    tokens.forEach(({ form }, index) => {
      const parts = words.filter(({ token }) => token === index).map((word) => word.form);
      if (parts.length > 1) splits.set(form, parts);
      lead.set(form, (lead.get(form) ?? 0) + (parts.length > 1 ? 1 : -1));
    });
  }
  for (const [form, margin] of lead) if (margin <= 0) splits.delete(form);
  return [
    ...readLines(`raw/${language}.txt.gz`).map((line) =>
      splitWords(line).flatMap((form) => splits.get(form) ?? form),
    ),
    ...sentences.map(({ words }) => words.map(({ form }) => form)),
  ];
}

/** `vectors [gl] [eu]` trains those languages' vectors afresh. */
export async function run(parameters: string[]): Promise<void> {
  for (const language of Object.keys(RECIPES) as Trained[]) {
    if (parameters.length > 0 && !parameters.includes(language)) continue;
    const options = { ...SHARED, ...RECIPES[language] };
    const model = await trainEmbeddings(trainingText(language), { options });
    writeCache(cacheName(language), encodeModel(model));
  }
}

/** With vectors for unseen words. The first call trains them, in a process of its own. */
function readEmbeddings(language: Trained): Embeddings {
  const path = cachePath(cacheName(language));
  if (!existsSync(path)) {
    const command = [
      ...process.execArgv,
      join(import.meta.dirname, 'main.ts'),
      'vectors',
      language,
    ];
    execFileSync(process.execPath, command, { stdio: 'inherit' });
  }
  return openEmbeddings(decodeModel(readFileSync(path), path), path);
}

function readAliases(path: string): Map<string, string> | undefined {
  if (!existsSync(dataPath(path))) return undefined;
  return new Map(readLines(path).map((line) => line.split('\t') as [string, string]));
}

export function readVectors(language: Language): WordVectors {
  if (language === 'gl' || language === 'eu') {
    return mostFrequent(readEmbeddings(language), KEPT_WORDS);
  }
  const name = `vectors/${language}.vec.gz`;
  const vectors = parseWord2Vec({ name, bytes: gunzipSync(readFileSync(dataPath(name))) });
  return { ...vectors, aliases: readAliases(`vectors/${language}.neighbours.tsv.gz`) };
}
