import { expectModel, type Model, type WordVectors } from '@ebro/core';
import { quantizeTable } from '@ebro/tensor';
import { findNgrams, ngramsOf, type NgramLengths } from './ngrams.ts';
import { indexWords, vectorAt } from './vectors.ts';

const NAME = 'embeddings';
const VERSION = 1;

interface Config extends NgramLengths {
  words: readonly string[];
  dimensions: number;
}

export interface Embeddings extends WordVectors {
  /** A new word is the mean of its known n-grams, and undefined if it has none. */
  vectorOf(word: string): Float32Array | undefined;
}

/** The words' vectors stay exact; those of the n-grams, which are far more, take 8 bits a number. */
export function createModel(
  { words, dimensions, data }: WordVectors,
  { minN, maxN }: NgramLengths,
  ngrams: Uint32Array,
  ngramVectors: Float32Array,
): Model<Config> {
  return {
    info: { plugin: NAME, version: VERSION },
    config: { words, dimensions, minN, maxN },
    tensors: { data, ngrams, ...quantizeTable(ngramVectors, dimensions) },
  };
}

/** `file` names the model in errors. */
export function openEmbeddings(model: Model, file?: string): Embeddings {
  expectModel(model, NAME, VERSION, file);
  const config = model.config as Config;
  const { words, dimensions } = config;
  const { data, ngrams, values, scales } = model.tensors;
  const vectors = { words, dimensions, data: data as Float32Array };
  const rows = indexWords(vectors);
  return {
    ...vectors,
    vectorOf(word) {
      const row = rows.get(word);
      if (row !== undefined) return vectorAt(vectors, row);
      const places = findNgrams(ngramsOf(word, config), ngrams as Uint32Array);
      if (places.length === 0) return undefined;
      const mean = new Float32Array(dimensions);
      for (const place of places) {
        const weight = scales[place] / places.length;
        for (let i = 0; i < dimensions; i++) mean[i] += values[place * dimensions + i] * weight;
      }
      return mean;
    },
  };
}
