import * as z from 'zod';
import {
  checkOptions,
  createRandom,
  EbroError,
  type Host,
  type Model,
  type Progress,
} from '@ebro/core';
import { host as defaultHost } from '@ebro/core/host';
import { trainSkipGram, type SkipGramData } from '@ebro/tensor';
import { readCorpus, type WordLists } from './corpus.ts';
import { createModel } from './model.ts';
import { chooseNgrams, findNgrams, ngramsOf } from './ngrams.ts';

/** Places in the table of negative samples, for each word on average. */
const NOISE_RESOLUTION = 8;

const embeddingOptions = z
  .strictObject({
    dimensions: z.int().min(2).max(1024).default(100),
    window: z.int().min(1).max(100).default(5),
    negatives: z.int().min(1).max(100).default(5),
    epochs: z.int().min(1).max(1000).default(5),
    rate: z.number().positive().max(1).default(0.05),
    sample: z.number().positive().max(1).default(1e-4),
    minCount: z.int().min(1).default(5),
    minN: z.int().min(1).max(16).default(3),
    maxN: z.int().min(0).max(16).default(6),
    maxNgrams: z.int().min(0).default(500_000),
    threads: z.int().min(1).max(256).optional(),
  })
  .refine(({ minN, maxN }) => maxN === 0 || maxN >= minN, {
    path: ['maxN'],
    error: 'expected at least minN, or 0 for no n-grams',
  });

export type EmbeddingOptions = z.input<typeof embeddingOptions>;

export interface EmbeddingJob {
  options?: EmbeddingOptions;
  seed?: number;
  host?: Host;
  onProgress?: (progress: Progress) => void;
}

/** A word's own row comes first among its parts. The n-grams' rows follow all the words'. */
function listParts(
  hashes: readonly number[][],
  ngrams: Uint32Array,
): Pick<SkipGramData, 'starts' | 'parts' | 'rows'> {
  const starts = new Int32Array(hashes.length + 1);
  const parts: number[] = [];
  hashes.forEach((own, word) => {
    parts.push(word);
    for (const place of findNgrams(own, ngrams)) parts.push(hashes.length + place);
    starts[word + 1] = parts.length;
  });
  return { starts, parts: Int32Array.from(parts), rows: hashes.length + ngrams.length };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** As in fastText: frequent words are skipped, and negatives go by the square root of the count. */
function planSampling(
  counts: readonly number[],
  sample: number,
): Pick<SkipGramData, 'keep' | 'noise'> {
  const threshold = sample * sum(counts);
  const keep = Float32Array.from(
    counts,
    (count) => Math.sqrt(threshold / count) + threshold / count,
  );
  const weights = counts.map(Math.sqrt);
  const noise = new Int32Array(counts.length * NOISE_RESOLUTION);
  const scale = noise.length / sum(weights);
  let filled = 0;
  weights.forEach((weight, word) => {
    noise.fill(word, Math.round(filled), Math.round((filled += weight * scale)));
  });
  return { keep, noise };
}

function averageParts(
  learned: Float32Array,
  { starts, parts }: Pick<SkipGramData, 'starts' | 'parts'>,
  dimensions: number,
): Float32Array {
  const data = new Float32Array((starts.length - 1) * dimensions);
  for (let word = 0; word < starts.length - 1; word++) {
    const own = parts.subarray(starts[word], starts[word + 1]);
    for (const row of own) {
      for (let i = 0; i < dimensions; i++) {
        data[word * dimensions + i] += learned[row * dimensions + i] / own.length;
      }
    }
  }
  return data;
}

/** Skip-gram with character n-grams (Bojanowski et al., 2017). `openEmbeddings` reads the model. */
export async function trainEmbeddings(
  sentences: WordLists,
  { options: asked, seed = 1, host = defaultHost, onProgress }: EmbeddingJob = {},
): Promise<Model> {
  const options = checkOptions('embeddings', embeddingOptions, asked);
  const { dimensions, threads = host.threads } = options;
  const random = createRandom('embeddings', seed);
  const { words, counts, tokens } = await readCorpus(sentences, options.minCount, random);
  const hashes = words.map((word) => ngramsOf(word, options));
  const ngrams = chooseNgrams(hashes, options.maxNgrams);
  const layout = listParts(hashes, ngrams);
  const learned = await trainSkipGram(
    { tokens, ...layout, ...planSampling(counts, options.sample) },
    { ...options, threads, host, random, onProgress },
  );
  const data = averageParts(learned, layout, dimensions);
  if (!data.every(Number.isFinite)) {
    throw new EbroError('training', 'the vectors grew without bound', 'Lower the option rate');
  }
  return createModel({ words, dimensions, data }, options, ngrams, learned.subarray(data.length));
}
