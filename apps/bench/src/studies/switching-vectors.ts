// Word vectors from recipes that are plain JSON. All text is lower-cased, as much of it comes so.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  createRandom,
  decodeModel,
  encodeModel,
  hashText,
  shuffled,
  type WordVectors,
} from '@ebro/core';
import {
  alignVectors,
  formatWord2Vec,
  indexWords,
  openEmbeddings,
  parseWord2Vec,
  splitWords,
  trainEmbeddings,
  vectorAt,
  type Embeddings,
} from '@ebro/embeddings';
import { readLines } from '../data.ts';
import { readVectors } from '../vectors.ts';
import { cached } from './switching-cache.ts';
import { formsOf, readSplit, sampleWords } from './switching-corpora.ts';

/** A file of `raw/`, or the words of NArabizi's train file. */
export type Text = 'es' | 'en' | 'ar' | 'arz' | 'apc' | 'es-en' | 'hi-en' | 'narabizi';

export type VectorRecipe =
  | { kind: 'subword'; texts: Text[]; options?: Partial<typeof SETTINGS> }
  | { kind: 'fasttext'; texts: Text[] }
  | { kind: 'projected'; texts: [source: Text, target: Text] }
  | { kind: 'pretrained'; language: 'en' };

/** A narrow window that keeps most function words groups words by their syntax. */
const SETTINGS = {
  dimensions: 48,
  window: 3,
  sample: 1e-3,
  epochs: 5,
  minCount: 3,
  maxNgrams: 200_000,
  threads: 1,
};
const FASTTEXT_FLAGS: Record<keyof typeof SETTINGS, string> = {
  dimensions: '-dim',
  window: '-ws',
  sample: '-t',
  epochs: '-epoch',
  minCount: '-minCount',
  maxNgrams: '-bucket',
  threads: '-thread',
};
/** The size of the smallest monolingual text, so that no language drowns another. */
const MONOLINGUAL_WORDS = 300_000;

function readText(text: Text): string[][] {
  if (text === 'narabizi') {
    return formsOf(readSplit(text, 'train')).map((forms) => forms.map((one) => one.toLowerCase()));
  }
  const lines = readLines(`raw/${text}.txt.gz`).map((line) => line.toLowerCase());
  // The mixed texts are tokenised already, with Bangor's plus signs.
  if (text.endsWith('-en')) return lines.map((line) => line.replaceAll('+ +', ' ').split(' '));
  return sampleWords(lines, MONOLINGUAL_WORDS, (line) => line.split(' ').length).map(splitWords);
}

async function subword(texts: Text[], changes?: Partial<typeof SETTINGS>): Promise<Embeddings> {
  const options = { ...SETTINGS, ...changes };
  const bytes = await cached({ texts, options }, async () =>
    encodeModel(await trainEmbeddings(texts.flatMap(readText), { options })),
  );
  return openEmbeddings(decodeModel(bytes));
}

function tableOf(
  candidates: readonly string[],
  dimensions: number,
  vectorOf: (word: string) => Float32Array | undefined,
): WordVectors {
  const words: string[] = [];
  const data = new Float32Array(candidates.length * dimensions);
  for (const word of candidates) {
    const vector = vectorOf(word);
    if (vector) data.set(vector, (words.push(word) - 1) * dimensions);
  }
  return { words, dimensions, data: data.subarray(0, words.length * dimensions) };
}

function runFastText(texts: Text[], words: readonly string[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'ebro-switching-'));
  const [input, output] = [join(folder, 'text.txt'), join(folder, 'vectors')];
  const flags = Object.entries(FASTTEXT_FLAGS).flatMap(([name, flag]) => [
    flag,
    String(SETTINGS[name as keyof typeof SETTINGS]),
  ]);
  try {
    const lines = texts.flatMap(readText).map((forms) => `${forms.join(' ')}\n`);
    writeFileSync(input, shuffled(lines, createRandom('fasttext')).join(''));
    const files = ['-input', input, '-output', output];
    execFileSync('fasttext', ['skipgram', ...files, '-verbose', '0', ...flags]);
    const asked = { input: words.join('\n'), encoding: 'utf8', maxBuffer: Infinity } as const;
    const rows = execFileSync('fasttext', ['print-word-vectors', `${output}.bin`], asked);
    return `${words.length} ${SETTINGS.dimensions}\n${rows}`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Two spaces joined with no dictionary. A word of both keeps the vector of its better rank. */
async function projected([from, to]: [Text, Text]): Promise<WordVectors> {
  const { source, target } = await alignVectors(await subword([from]), await subword([to]));
  const [sourceRows, targetRows] = [source, target].map(indexWords);
  return tableOf([...new Set([...target.words, ...source.words])], target.dimensions, (word) => {
    const [sourceRow = Infinity, targetRow = Infinity] = [sourceRows, targetRows].map((rows) =>
      rows.get(word),
    );
    return sourceRow < targetRow ? vectorAt(source, sourceRow) : vectorAt(target, targetRow);
  });
}

/** The n-grams give a vector to each of the `words`, which are in lower case. */
export async function buildVectors(
  recipe: VectorRecipe,
  words: readonly string[],
): Promise<WordVectors> {
  if (recipe.kind === 'pretrained') return readVectors(recipe.language);
  if (recipe.kind === 'subword') {
    const embeddings = await subword(recipe.texts, recipe.options);
    return tableOf(words, embeddings.dimensions, (word) => embeddings.vectorOf(word));
  }
  const bytes =
    recipe.kind === 'fasttext'
      ? await cached({ ...recipe, SETTINGS, words: hashText(words.join(' ')) }, () =>
          Promise.resolve(runFastText(recipe.texts, words)),
        )
      : await cached({ ...recipe, SETTINGS }, async () =>
          Buffer.concat([...formatWord2Vec(await projected(recipe.texts))]),
        );
  return parseWord2Vec({ name: recipe.kind, bytes });
}
