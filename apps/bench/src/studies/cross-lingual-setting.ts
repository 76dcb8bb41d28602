// The thesis's setting: hotel reviews in three languages, and vectors aligned to English.
import {
  createPipeline,
  train,
  type Document,
  type Model,
  type Sentence,
  type WordVectors,
} from '@ebro/core';
import { alignVectors, type WordPair } from '@ebro/embeddings';
import { scoreLabels } from '@ebro/evaluation';
import { classifier } from '@ebro/sentiment-learned';
import { load } from '@ebro/standard';
import { readLabelled, readLines, type Split } from '../data.ts';
import { packNamed } from '../packs.ts';
import { readVectors } from '../vectors.ts';

const CORPORA = { es: 'es_opener', ca: 'ca_multibooked', en: 'en_opener' };
export const TARGETS = ['es', 'ca'] as const;
export const CLASSES = [2, 4] as const;
export const SEEDS = [1, 2, 3];
/** Student's t for a 95% interval from three values. */
const T = 4.303;

export type Target = (typeof TARGETS)[number];

/** Labelled with four classes, and with its split as its corpus. */
export type Review = Document & { label: string; corpus: Split };

export interface Setting {
  reviews: Record<keyof typeof CORPORA, Review[]>;
  vectors: WordVectors[];
}

async function readReviews(language: keyof typeof CORPORA): Promise<Review[]> {
  const pipeline = await load(packNamed(language), { layers: ['opinion'] });
  return (['train', 'dev', 'test'] as const).flatMap((split) =>
    readLabelled(CORPORA[language], split).map(({ text, label4 = '' }) => ({
      ...pipeline.analyze(text),
      label: label4,
      corpus: split,
    })),
  );
}

/** From a file whose first column is English, with the English word second. */
export function readPairs(path: string): WordPair[] {
  return readLines(path).flatMap((line): WordPair[] => {
    const columns = line.trim().split('\t');
    return columns.length < 2 ? [] : [[columns[1], columns[0]]];
  });
}

export async function readSetting(): Promise<Setting> {
  const english = readVectors('en');
  const vectors: WordVectors[] = [];
  for (const language of TARGETS) {
    const dictionary = [
      `lexica/hu_liu/en-${language}.txt`,
      `dictionaries/apertium/en-${language}.tsv.gz`,
    ].flatMap(readPairs);
    const { source, target } = await alignVectors(readVectors(language), english, { dictionary });
    vectors[0] = target;
    vectors.push(source);
  }
  const [es, ca, en] = [await readReviews('es'), await readReviews('ca'), await readReviews('en')];
  return { reviews: { es, ca, en }, vectors };
}

export function within(reviews: readonly Review[], split: Split): Review[] {
  return reviews.filter(({ corpus }) => corpus === split);
}

export function trainOnEnglish(setting: Setting, options: object, seed: number): Promise<Model> {
  const { reviews, vectors } = setting;
  const [training, dev] = [within(reviews.en, 'train'), within(reviews.en, 'dev')];
  return train(classifier, { train: training, dev, vectors, options, seed });
}

export type Labeller = (reviews: readonly Review[]) => string[];

export async function labellerOf(model: Model, options: object = {}): Promise<Labeller> {
  const given = ['words', 'polarity', 'opinion'] as const;
  const pipeline = await createPipeline([{ plugin: classifier, model, options }], { given });
  const labelOf = (sentences: Sentence[]): string =>
    pipeline.annotate(sentences).sentiment?.label ?? '';
  return (reviews) => reviews.map(({ sentences }) => labelOf(sentences));
}

export function macroF1(reviews: readonly Review[], system: string[], classes: number): number {
  const gold = reviews.map(({ label }) => (classes === 2 ? label.replace('strong_', '') : label));
  return scoreLabels(gold, system).macroF1;
}

/** A figure for each seed, under a name. */
export class Results {
  readonly #figures = new Map<string, number[]>();

  add(key: readonly (string | number)[], figure: number): void {
    this.#figures.set(key.join(), [...this.get(key), figure]);
  }

  get(key: readonly (string | number)[]): number[] {
    return this.#figures.get(key.join()) ?? [];
  }
}

/** The mean over the seeds, with its 95% interval. */
export function summarise(figures: readonly number[]): string {
  const { length } = figures;
  const mean = figures.reduce((sum, figure) => sum + figure, 0) / length;
  const variance = figures.reduce((sum, figure) => sum + (figure - mean) ** 2, 0) / (length - 1);
  return `${mean.toFixed(1)} ± ${(T * Math.sqrt(variance / length)).toFixed(1)}`;
}

export function printTable(title: string, header: string[], rows: string[][]): void {
  const rule = header.map((_, column) => (column === 0 ? '---' : '---:'));
  const lines = [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}
