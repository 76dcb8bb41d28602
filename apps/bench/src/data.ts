import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { EbroError, sentencesOf, type Document } from '@ebro/core';
import { parseConllu } from '@ebro/formats';

export const LANGUAGES = ['es', 'ca', 'gl', 'pt', 'eu', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Split = 'train' | 'dev' | 'test';

export const TREEBANKS: Record<Language, string> = {
  es: 'es_ancora',
  ca: 'ca_ancora',
  gl: 'gl_treegal',
  pt: 'pt_bosque',
  eu: 'eu_bdt',
  en: 'en_ewt',
};

export function dataPath(path: string): string {
  const root = process.env.EBRO_DATA;
  if (!root) throw new EbroError('option', 'EBRO_DATA is not set', 'Point it at the data folder');
  return join(root, path);
}

export function readData(path: string): string {
  const bytes = readFileSync(dataPath(path));
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
}

export function readLines(path: string): string[] {
  return readData(path).split('\n').filter(Boolean);
}

/** `folder` is such as `codeswitch/hi-en_ud`. */
export function readCorpus(folder: string, split: Split): Document[] {
  const path = `${folder}/${split}.conllu.gz`;
  return parseConllu({ name: path, text: readData(path) });
}

/** Galician has no dev file, so every tenth sentence of its train file serves as one. */
export function readTreebank(language: Language, split: Split): Document[] {
  const folder = `treebanks/${TREEBANKS[language]}`;
  if (language !== 'gl' || split === 'test') return readCorpus(folder, split);
  const sentences = sentencesOf(readCorpus(folder, 'train')).filter(
    (_, index) => (index % 10 === 9) === (split === 'dev'),
  );
  return [{ id: split, text: sentences.map(({ text }) => text).join(' '), sentences }];
}

export interface LabelledText {
  id: string;
  text: string;
  label: string;
  label4?: string;
}

/** `corpus` is such as `es_opener` or `es-en_sentimix`. */
export function readLabelled(corpus: string, split: Split): LabelledText[] {
  const folder = corpus.startsWith('es-en') ? 'codeswitch' : 'sentiment';
  return readLines(`${folder}/${corpus}/${split}.jsonl.gz`).map(
    (line) => JSON.parse(line) as LabelledText,
  );
}
