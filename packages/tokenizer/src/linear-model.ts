// One log-linear model over hashed features settles sentence ends and doubtful splits. It only
// corrects the rules: their verdict is each option's prior, and stands where there is no weight.
import { shuffled, type Random, type TensorData } from '@ebro/core';

/** A stored weight of 1 in log-odds. */
const WEIGHT_UNIT = 24;
const PASSES = 6;
const LEARNING_RATE = 0.3;
/** Starts AdaGrad's sums above zero, so that a feature seen once moves little. */
const DAMPING = 2;

export interface Option {
  prior: number;
  features: number[];
}

export interface Example {
  options: Option[];
  answer: number;
}

/** A feature's hash, from the number of its template and up to three values. */
export function feature(template: number, a = 0, b = 0, c = 0): number {
  let hash = Math.imul(template, 0x9e3779b1);
  hash = Math.imul(hash ^ a, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15) ^ b, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 13) ^ c, 0x27d4eb2f);
  return (hash ^ (hash >>> 16)) & 0x3fffffff;
}

/** `weights.length` is a power of two. */
export function scoreOption({ prior, features }: Option, weights: TensorData): number {
  const mask = weights.length - 1;
  let sum = 0;
  for (const hash of features) sum += weights[hash & mask];
  return prior + sum / WEIGHT_UNIT;
}

/** Softmax regression by AdaGrad. */
export function learnWeights(examples: Example[], size: number, random: Random): Int8Array {
  const weights = new Float32Array(size);
  const squares = new Float32Array(size).fill(DAMPING);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { options, answer } of shuffled(examples, random)) {
      const scores = options.map((option) => scoreOption(option, weights));
      const best = Math.max(...scores);
      const odds = scores.map((score) => Math.exp(score - best));
      const total = odds.reduce((sum, value) => sum + value);
      options.forEach(({ features }, index) => {
        const error = Number(index === answer) - odds[index] / total;
        for (const hash of features) {
          const slot = hash & (size - 1);
          squares[slot] += error * error;
          weights[slot] += (WEIGHT_UNIT * LEARNING_RATE * error) / Math.sqrt(squares[slot]);
        }
      });
    }
  }
  return Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight))));
}
