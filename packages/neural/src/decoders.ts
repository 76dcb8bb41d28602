import type { Model, Word } from '@ebro/core';
import {
  ACTIVATION_BITS,
  createCrfDecoder,
  FixedLinear,
  rowAt,
  WEIGHT_BITS,
  type Heap,
  type Matrix,
  type Sequences,
} from '@ebro/tensor';
import { FIELDS, type Layout, type TagHeadLayout } from './layout.ts';

/** Reads one layer off a batch's states, and writes it on the words. */
export type Decoder = (words: readonly Word[], states: Matrix, sequences: Sequences) => void;

export function tagDecoder(heap: Heap, model: Model<Layout>, head: TagHeadLayout): Decoder {
  const { name, labels, crf } = head;
  const field = FIELDS[head.layer];
  const linear = new FixedLinear(heap, model.tensors, name, 2 * model.config.size);
  const { argmaxFixed } = heap.kernels;
  if (!crf) {
    return (words, states) => {
      const scores = linear.apply(states);
      for (let i = 0; i < words.length; i++) {
        words[i][field] = labels[argmaxFixed(rowAt(scores, i), labels.length)];
      }
    };
  }
  const transitions = Float64Array.from(
    model.tensors[`${name}.transitions`],
    (weight) => weight * 2 ** (ACTIVATION_BITS - WEIGHT_BITS),
  );
  const bestPath = createCrfDecoder(transitions, labels.length);
  return (words, states, { starts, lengths }) => {
    const scores = linear.apply(states);
    starts.forEach((start, sentence) => {
      const emissions = heap.i16.subarray(rowAt(scores, start) >> 1);
      const path = bestPath(emissions, lengths[sentence], scores.step >> 1);
      for (let i = 0; i < path.length; i++) words[start + i][field] = labels[path[i]];
    });
  };
}

/** Chooses among the bundles of each word's UPOS, whichever tagger gave it. */
export function featureDecoder(heap: Heap, model: Model<Layout>, head: TagHeadLayout): Decoder {
  const { argmaxFixed } = heap.kernels;
  const groups = (head.bundles ?? []).map((bundles, label) => ({
    bundles: bundles.map((bundle) => bundle || undefined),
    linear:
      bundles.length > 1
        ? new FixedLinear(heap, model.tensors, `${head.name}.${label}`, 2 * model.config.size)
        : undefined,
    rows: [] as number[],
  }));
  const groupOf = new Map<string | undefined, (typeof groups)[number]>(
    groups.map((group, label) => [head.labels[label], group]),
  );
  return (words, states) => {
    for (let i = 0; i < words.length; i++) groupOf.get(words[i].upos)?.rows.push(i);
    for (const group of groups) {
      const { bundles, linear, rows } = group;
      if (rows.length === 0) continue;
      const scores = linear?.apply(states, rows);
      for (let i = 0; i < rows.length; i++) {
        words[rows[i]].feats = bundles[scores ? argmaxFixed(rowAt(scores, i), bundles.length) : 0];
      }
      group.rows = [];
    }
  };
}
