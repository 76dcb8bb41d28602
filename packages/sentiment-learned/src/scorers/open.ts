import type { Sentence } from '@ebro/core';
import type { Layout, Scorer, Tensors } from '../layout.ts';
import { ruleFeatures } from '../rule-features.ts';
import { averageScorer } from './average.ts';
import { networkScorer } from './network.ts';
import { ngramScorer } from './ngrams.ts';

export async function openScorer(layout: Layout, tensors: Tensors): Promise<Scorer> {
  const { kind, network } = layout;
  if (network) return networkScorer(layout, network, tensors);
  return kind === 'average' ? averageScorer(layout, tensors) : ngramScorer(layout, tensors);
}

/** What the softmax weighs. */
export function inputsOf(
  { layers }: Pick<Layout, 'layers'>,
  scores: readonly number[],
  sentences: readonly Sentence[],
): number[] {
  return [...scores, ...(layers.includes('opinion') ? ruleFeatures(sentences) : []), 1];
}
