// A linear model over hashed features that picks one of a word's candidate lemmas.
import { hashText, memoizeLabels, stripAccents } from '@ebro/core';
import type { Candidate } from './candidates.ts';
import { casingOf } from '../edit.ts';
import type { TaggedForm } from './examples.ts';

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
  [feats, ...feats.split('|')].map((text, index) => hashText(text, Math.sign(index))),
);

const endingHash = (text: string, length: number, seed: number): number =>
  hashText(text, seed + length, Math.max(0, text.length - length)) >>> 2;

/** A lexicon's entries have a context of their own, which absorbs its different conventions. */
export function queryOf({ form, category, feats }: TaggedForm, isFromLexicon = false): Query {
  const lower = form.toLowerCase();
  const seed = hashText(category) >>> 2;
  const shape = casingOf(form) + (/\d/.test(form) ? 3 : 0);
  const features = featureHashes(feats);
  const contexts = [seed, mix(mix(seed, SHAPE), shape), endingHash(lower, 3, features[0])];
  for (const length of FORM_ENDING_LENGTHS) contexts.push(endingHash(lower, length, seed));
  for (const feature of features) contexts.push(mix(seed, feature));
  if (isFromLexicon) contexts.push(mix(seed, LEXICON));
  return { category, seed, shape, hasAccents: Number(stripAccents(lower) !== lower), contexts };
}

export function featuresOf(query: Query, candidate: Candidate): number[] {
  const { seed, shape, contexts } = query;
  const { lemma, editId, casing, evidence } = candidate;
  const spelling = Number(candidate.isRespelled) * 2 + query.hasAccents;
  const features = contexts.map((context) => mix(context, editId));
  features.push(
    mix(mix(seed, CASING), shape * 3 + casing),
    mix(SPELLING, spelling),
    mix(mix(seed, SPELLING), spelling),
    mix(mix(seed, LENGTH), Math.min(lemma.length, 12) * 3 + Math.sign(editId)),
  );
  if (editId < 0) features.push(...contexts.map((context) => mix(mix(context, BASE), 0)));
  for (const length of LEMMA_ENDING_LENGTHS) {
    features.push(endingHash(lemma, length, mix(seed, LEMMA_ENDING)));
  }
  for (const [, category, knownCasing, forms, listed] of evidence) {
    const pair = hashText(category, seed);
    const agreement = Number(category === query.category) * 2 + Number(knownCasing === casing);
    const support = Math.min(forms, 3) * 2 + listed;
    features.push(
      mix(mix(KNOWN, agreement), support),
      mix(mix(pair, KNOWN), support * 2 + Math.sign(editId)),
      mix(mix(seed, KNOWN_CASING), agreement * 8 + shape),
      mix(mix(pair, KNOWN_EDIT), editId),
    );
  }
  return features;
}

/** The number of weights is a power of two. */
export function scoreOf(weights: ArrayLike<number>, features: readonly number[]): number {
  const mask = weights.length - 1;
  let score = 0;
  for (const feature of features) score += weights[feature & mask];
  return score;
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
    const score = scoreOf(weights, featuresOf(query, candidate));
    if (score > bestScore) [best, bestScore] = [candidate, score];
  }
  return best;
}
