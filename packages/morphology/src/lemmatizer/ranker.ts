// A linear model over hashed features that picks one of a word's candidate lemmas.
import { hashText, memoizeLabels, stripAccents } from '@ebro/core';
import type { Candidate } from './candidates.ts';
import { casingOf } from '../edit.ts';
import type { TaggedForm } from './examples.ts';
import { labelHash } from './memory.ts';

const FORM_ENDING_LENGTHS = [1, 2, 3, 4, 5, 7];
const LEMMA_ENDING_LENGTHS = [2, 3, 4, 5, 6, 8];

/** Templates. Their numbers are part of the model's format. */
const CASING = 1;
const SPELLING = 2;
const KNOWN = 3;
const KNOWN_CASING = 4;
const KNOWN_EDIT = 5;
const LEMMA_ENDING = 6;
const LENGTH = 7;
const SHAPE = 8;
const LEXICON = 9;
const BASE = 10;

/** What the features need of a word, worked out once for all its candidates. */
export interface Query {
  category: string;
  seed: number;
  shape: number;
  hasAccents: number;
  /** Each is conjoined with the candidate's edit. */
  contexts: number[];
}

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ Math.imul(value + 1, 0x9e3779b1), 0x85ebca6b);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

const featureHashes = memoizeLabels((feats) =>
  [feats, ...feats.split('|')].map((text, index) => hashText(text, Math.sign(index)) | 0),
);

const endingHash = (text: string, length: number, seed: number): number =>
  hashText(text, seed + length, Math.max(0, text.length - length)) >>> 2;

/** A lexicon's entries have a context of their own, which absorbs its different conventions. */
export function queryOf({ form, category, feats }: TaggedForm, isFromLexicon = false): Query {
  const lower = form.toLowerCase();
  const seed = labelHash(category) >>> 2;
  const shape = casingOf(form) + (/\d/.test(form) ? 3 : 0);
  const features = featureHashes(feats);
  const contexts = [seed, mix(mix(seed, SHAPE), shape), endingHash(lower, 3, features[0])];
  for (const length of FORM_ENDING_LENGTHS) contexts.push(endingHash(lower, length, seed));
  for (const feature of features) contexts.push(mix(seed, feature));
  if (isFromLexicon) contexts.push(mix(seed, LEXICON));
  return { category, seed, shape, hasAccents: Number(stripAccents(lower) !== lower), contexts };
}

/** Where a candidate's features go: into a list to learn from, or straight into a score. */
interface FeatureSink {
  push(feature: number): unknown;
}

function addFeatures(sink: FeatureSink, query: Query, candidate: Candidate): void {
  const { seed, shape, contexts } = query;
  const { lemma, editId, casing, evidence } = candidate;
  const spelling = Number(candidate.isRespelled) * 2 + query.hasAccents;
  for (const context of contexts) {
    sink.push(mix(context, editId));
    if (editId < 0) sink.push(mix(mix(context, BASE), 0));
  }
  sink.push(mix(mix(seed, CASING), shape * 3 + casing));
  sink.push(mix(SPELLING, spelling));
  sink.push(mix(mix(seed, SPELLING), spelling));
  sink.push(mix(mix(seed, LENGTH), Math.min(lemma.length, 12) * 3 + Math.sign(editId)));
  for (const length of LEMMA_ENDING_LENGTHS) {
    sink.push(endingHash(lemma, length, mix(seed, LEMMA_ENDING)));
  }
  for (const known of evidence) {
    const { 1: category, 2: knownCasing, 3: forms, 4: listed } = known;
    const pair = hashText(category, seed);
    const agreement = Number(category === query.category) * 2 + Number(knownCasing === casing);
    const support = Math.min(forms, 3) * 2 + listed;
    sink.push(mix(mix(KNOWN, agreement), support));
    sink.push(mix(mix(pair, KNOWN), support * 2 + Math.sign(editId)));
    sink.push(mix(mix(seed, KNOWN_CASING), agreement * 8 + shape));
    sink.push(mix(mix(pair, KNOWN_EDIT), editId));
  }
}

export function featuresOf(query: Query, candidate: Candidate): number[] {
  const features: number[] = [];
  addFeatures(features, query, candidate);
  return features;
}

/** The sum of some features' weights, of which there are a power of two. */
class Score implements FeatureSink {
  total = 0;

  constructor(private readonly weights: ArrayLike<number>) {}

  push(feature: number): void {
    this.total += this.weights[feature & (this.weights.length - 1)];
  }
}

export function scoreOf(weights: ArrayLike<number>, features: readonly number[]): number {
  const score = new Score(weights);
  for (const feature of features) score.push(feature);
  return score.total;
}

export function bestCandidate(
  weights: ArrayLike<number>,
  word: TaggedForm,
  candidates: readonly Candidate[],
): Candidate {
  let best = candidates[0];
  if (candidates.length === 1) return best;
  const query = queryOf(word);
  let bestScore = -Infinity;
  for (const candidate of candidates) {
    const score = new Score(weights);
    addFeatures(score, query, candidate);
    if (score.total <= bestScore) continue;
    best = candidate;
    bestScore = score.total;
  }
  return best;
}
