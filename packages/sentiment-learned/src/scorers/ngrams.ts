import { ABSENT, KeyTable } from '@ebro/core';
import { dot, wordsOf, type Layout, type Scorer, type Tensors, type Text } from '../layout.ts';
import { createFeatures, LETTERS } from './features.ts';

/**
 * A feature's value is the root of its count times its rarity, and the values have unit length.
 * Features 0 and 1 stand for all unseen words and letters, which add to the length alone.
 */
export function ngramScorer({ layers, scores: width }: Layout, tensors: Tensors): Scorer {
  const { rarities, weights } = tensors;
  const table = KeyTable.load(tensors, 'features');
  const features = createFeatures((key) => {
    const feature = table.get(key);
    return feature === ABSENT ? key & LETTERS : feature;
  }, layers);
  const counts = new Uint32Array(rarities.length);
  const found: number[] = [];
  const add = (feature: number): void => {
    if (counts[feature]++ === 0) found.push(feature);
  };

  /** Fills `counts` and `found`, and returns the length of the values. */
  const count = (text: Text): number => {
    for (const feature of found) counts[feature] = 0;
    found.length = 0;
    features(text, add);
    let squares = 0;
    for (const feature of found) squares += counts[feature] * rarities[feature] * rarities[feature];
    return Math.sqrt(squares);
  };

  return {
    score(text) {
      const length = count(text);
      const scores = new Array<number>(width).fill(0);
      for (const feature of found) {
        const value = (Math.sqrt(counts[feature]) * rarities[feature]) / length;
        for (let i = 0; i < width; i++) scores[i] += value * weights[feature * width + i];
      }
      return scores;
    },
    shares(text, direction) {
      const length = count(text);
      const shares = new Float64Array(wordsOf(text).length);
      features(text, (feature, place) => {
        const value = rarities[feature] / Math.sqrt(counts[feature]) / length;
        shares[place] += value * dot(direction, weights, feature * width);
      });
      return shares;
    },
  };
}
