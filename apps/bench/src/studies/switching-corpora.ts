// The annotated corpora of the code-switching study, each with `corpus` set to its name here.
import {
  createRandom,
  sentencesOf,
  shuffled,
  type Document,
  type Sentence,
  type Word,
} from '@ebro/core';
import { readSpanglish } from '../corpora/code-switching.ts';
import { readCorpus, readTreebank, type Split } from '../data.ts';

const BANGOR_WORDS = { train: 50_000, dev: 5000 };

/** Whole items in a fixed random order, until they hold `words` words. */
export function sampleWords<Item>(
  items: readonly Item[],
  words: number,
  sizeOf: (item: Item) => number,
): Item[] {
  const sample: Item[] = [];
  let size = 0;
  for (const item of shuffled(items, createRandom('switching'))) {
    if (size >= words) break;
    sample.push(item);
    size += sizeOf(item);
  }
  return sample;
}

function bangor(split: Split): Sentence[] {
  const all = sentencesOf(readSpanglish('es-en_bangor', split));
  return split === 'test' ? all : sampleWords(all, BANGOR_WORDS[split], (one) => one.words.length);
}

function folder(name: string): (split: Split) => Sentence[] {
  return (split) => sentencesOf(readCorpus(`codeswitch/${name}`, split));
}

/** About 3% of its words have no language. */
function narabizi(split: Split): Sentence[] {
  const sentences = folder('arq-fr_narabizi')(split);
  for (const word of sentences.flatMap(({ words }) => words)) word.lang ??= 'other';
  return sentences;
}

/** A word's language as the Hindi-English treebank would give it, with names and acronyms apart. */
function languageOf({ form, upos }: Word): string | undefined {
  if (upos === 'X') return undefined;
  if (!/\p{L}/u.test(form)) return 'other';
  if (upos !== 'PROPN') return 'en';
  return /^\p{Lu}{2,4}$/u.test(form) ? 'acro' : 'ne';
}

function ewt(split: Split): Sentence[] {
  const sentences = sentencesOf(readTreebank('en', split));
  for (const word of sentences.flatMap(({ words }) => words)) word.lang = languageOf(word);
  return sentences;
}

const READERS = {
  egyptian: folder('ar-egy_qcri'),
  levantine: folder('ar-lev_qcri'),
  bangor,
  hindi: folder('hi-en_ud'),
  narabizi,
  ewt,
};

export type Corpus = keyof typeof READERS;

const documents = new Map<string, Document>();

export function readSplit(corpus: Corpus, split: Split): Document {
  const id = `${corpus} ${split}`;
  const document = documents.get(id) ?? { id, corpus, text: '', sentences: READERS[corpus](split) };
  documents.set(id, document);
  return document;
}

export function formsOf({ sentences }: Document): string[][] {
  return sentences.map(({ words }) => words.map(({ form }) => form));
}
