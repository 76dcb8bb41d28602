import { definePlugin, EbroError, stripAccents } from '@ebro/core';
import type { Document, Model, Plugin } from '@ebro/core';
import {
  buildTable,
  MODEL_VERSION,
  ORDER,
  padded,
  PLUGIN_NAME,
  sequenceKey,
  wordKey,
} from './cost-table.ts';
import { chunksOf, wordsOf } from './words.ts';

/** Every profile has the same room, so that none wins by having been trained on more text. */
const WORDS = 14_000;
const SEQUENCES = 22_000;
/** How often an accented word is expected with no accents. */
const UNACCENTED_SHARE = 0.15;
/** A letter rarer than this, among the letters of the vocabulary, is not of the language. */
const STRAY_LETTER_SHARE = 1e-4;
/** How many observations a shorter sequence's estimate is worth against a longer one's. */
const SMOOTHING = 5;

type Counts = Map<string, number>;

function add(counts: Counts, key: string, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

function commonest(counts: Counts, limit: number): [string, number][] {
  return [...counts].sort((a, b) => b[1] - a[1]).slice(0, limit);
}

function countWords(documents: readonly Document[]): Counts {
  const chunks: Counts = new Map();
  for (const { text, sentences } of documents) {
    const whole = text || sentences.map((sentence) => sentence.text).join(' ');
    for (const chunk of chunksOf(whole)) add(chunks, chunk, 1);
  }
  const words: Counts = new Map();
  for (const [chunk, count] of chunks) {
    // Names belong to no language, so a capital counts for less.
    const weight = chunk === chunk.toLowerCase() ? count : count / 3;
    for (const word of wordsOf(chunk)) {
      add(words, word, weight * (1 - UNACCENTED_SHARE));
      add(words, stripAccents(word), weight * UNACCENTED_SHARE);
    }
  }
  return words;
}

/** Sequences spell the rare words, so a frequent word weighs only by its count's logarithm. */
function sequenceProbabilities(words: Counts): [string, number][] {
  const counts: Counts = new Map();
  for (const [word, count] of words) {
    const text = padded(word);
    const weight = Math.log2(1 + count);
    for (let end = 2; end <= text.length; end++) {
      for (let start = Math.max(0, end - ORDER); start < end; start++) {
        add(counts, text.slice(start, end), weight);
      }
    }
  }
  const contexts: Counts = new Map();
  for (const [sequence, count] of counts) add(contexts, sequence.slice(0, -1), count);
  const probability = (sequence: string): number => {
    const shorter = sequence.length > 1 ? probability(sequence.slice(1)) : 0;
    const total = (contexts.get(sequence.slice(0, -1)) ?? 0) + SMOOTHING;
    return ((counts.get(sequence) ?? 0) + SMOOTHING * shorter) / total;
  };
  return commonest(counts, SEQUENCES)
    .map(([sequence]): [string, number] => [sequence, probability(sequence)])
    .filter(([sequence, share]) => sequence.length > 1 || share >= STRAY_LETTER_SHARE);
}

function learnProfile(documents: readonly Document[]): Model {
  const words = countWords(documents);
  if (words.size === 0) {
    throw new EbroError('training', 'the training data has no words', 'Give it running text');
  }
  const total = [...words.values()].reduce((sum, count) => sum + count);
  const probabilities = new Map<number, number>();
  for (const [sequence, share] of sequenceProbabilities(words)) {
    probabilities.set(sequenceKey(sequence), share);
  }
  for (const [word, count] of commonest(words, WORDS).reverse()) {
    probabilities.set(wordKey(word), count / total);
  }
  const info = { plugin: PLUGIN_NAME, version: MODEL_VERSION };
  return { info, config: null, tensors: { costs: buildTable(probabilities) } };
}

/** Trains a pack's `profile.safetensors`. It annotates nothing: `loadIdentifier` reads profiles. */
export const profile: Plugin = definePlugin({
  name: PLUGIN_NAME,
  requires: [],
  provides: [],
  load() {
    const reason = `"${PLUGIN_NAME}" only trains language profiles`;
    return Promise.reject(new EbroError('pipeline', reason, 'Take it out of the pipeline'));
  },
  trainer: { train: ({ train }) => Promise.resolve(learnProfile(train)) },
});
