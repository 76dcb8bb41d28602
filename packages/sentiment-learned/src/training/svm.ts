// A linear SVM with squared hinge loss, by dual coordinate descent (Hsieh et al., 2008).
import { shuffled, type Random } from '@ebro/core';

const MAX_PASSES = 30;
const TOLERANCE = 0.1;

export interface Row {
  features: Uint32Array;
  values: Float32Array;
}

export interface Case extends Row {
  /** 1 or −1. */
  side: number;
  weight: number;
}

export interface SvmSettings {
  cost: number;
  /** How many features there are. */
  size: number;
  random: Random;
}

export function applyWeights(weights: Float32Array, { features, values }: Row): number {
  let sum = 0;
  for (let i = 0; i < features.length; i++) sum += weights[features[i]] * values[i];
  return sum;
}

/** The features' weights. The bias is learned but not returned: the softmax has its own. */
export function trainSvm(cases: readonly Case[], settings: SvmSettings): Float32Array {
  const { cost, size, random } = settings;
  const weights = new Float32Array(size);
  const duals = cases.map((one) => {
    const slack = 1 / (2 * cost * one.weight);
    const curvature = 1 + slack + one.values.reduce((sum, value) => sum + value * value, 0);
    return { one, slack, curvature, alpha: 0 };
  });
  let bias = 0;
  for (let pass = 0, worst = Infinity; pass < MAX_PASSES && worst > TOLERANCE; pass++) {
    worst = 0;
    for (const dual of shuffled(duals, random)) {
      const { one, slack, curvature, alpha } = dual;
      const slope = one.side * (applyWeights(weights, one) + bias) - 1 + slack * alpha;
      if (alpha === 0 && slope >= 0) continue;
      worst = Math.max(worst, Math.abs(slope));
      dual.alpha = Math.max(0, alpha - slope / curvature);
      const step = (dual.alpha - alpha) * one.side;
      const { features, values } = one;
      for (let i = 0; i < features.length; i++) {
        weights[features[i]] += step * values[i];
      }
      bias += step;
    }
  }
  return weights;
}
