import {
  shuffled,
  type Document,
  type Layer,
  type Random,
  type Sentence,
  type WordVectors,
} from '@ebro/core';
import type { Kind, NetworkShape, Tensors, Text } from '../layout.ts';
import { textOf } from '../text.ts';
import type { Labelling } from './labels.ts';
import type { TrainingOptions } from './options.ts';

export const FOLDS = 5;

export interface Example {
  sentences: readonly Sentence[];
  text: Text;
  /** The index of its class. */
  target: number;
  /** Its class's weight. The mean over the examples is 1. */
  weight: number;
  /** Each class is dealt evenly over the folds. */
  fold: number;
}

/** What a learner is given. */
export interface Lesson {
  kind: Kind;
  examples: readonly Example[];
  dev: readonly Example[];
  classes: number;
  layers: readonly Layer[];
  vectors: readonly WordVectors[];
  options: TrainingOptions;
  random: Random;
  report(share: number): void;
}

export interface HeldOut {
  example: Example;
  scores: number[];
}

export interface Learned {
  tensors: Tensors;
  network?: NetworkShape;
  /** For each score, the class that it speaks for. */
  votes: number[];
  /** Scores from models that did not learn from those examples, for the softmax to learn from. */
  heldOut: HeldOut[];
}

export function examplesOf(
  documents: readonly Document[],
  labelling: Labelling,
  balance: number,
  random: Random,
): Example[] {
  const sizes = labelling.classes.map(() => 0);
  const examples = shuffled(documents, random).flatMap((document) => {
    const { sentences } = document;
    const target = labelling.targetOf(document);
    if (target === undefined) return [];
    return { sentences, text: textOf(sentences), target, fold: sizes[target]++ % FOLDS };
  });
  const total = examples.reduce((sum, { target }) => sum + sizes[target] ** -balance, 0);
  return examples.map((example) => ({
    ...example,
    weight: (sizes[example.target] ** -balance * examples.length) / total,
  }));
}
