import type { Layer, Model, Word } from '@ebro/core';

export const NAME = 'classifier';
export const LAYOUT_VERSION = 1;

export const KINDS = ['ngrams', 'average', 'cnn', 'lstm'] as const;
export type Kind = (typeof KINDS)[number];

export interface SentimentClass {
  name: string;
  /** Its place between the worst class, −1, and the best, 1. */
  valence: number;
}

export interface NetworkShape {
  /** Numbers for each word. */
  width: number;
  /** Filters, or LSTM units in both directions together. */
  size: number;
  window: number;
}

/** A scorer turns words into a few numbers; a softmax weighs those and the rules' output. */
export interface Layout {
  kind: Kind;
  classes: SentimentClass[];
  /** The layers that it learned from, beyond words. */
  layers: Layer[];
  /** How many numbers the scorer gives. */
  scores: number;
  network?: NetworkShape;
  /** For each class, the weights of the scores, then of the rules' features, then a bias. */
  softmax: number[][];
}

export type Tensors = Model['tensors'];

/** The words that a model reads, sentence by sentence. */
export type Text = readonly (readonly Word[])[];

export interface Scorer {
  score(text: Text): number[];
  /** Each word's part in the dot product of the scores with `direction`. */
  shares(text: Text, direction: readonly number[]): Float64Array;
}

export function wordsOf(text: Text): readonly Word[] {
  return text.length === 1 ? text[0] : text.flat();
}

/** Of the first `weights.length` values from `start`. */
export function dot(weights: readonly number[], values: ArrayLike<number>, start = 0): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i] * values[start + i];
  return sum;
}
