import type { Model } from '@ebro/core';
import {
  ACTIVATION_BITS,
  DOTS_HEADROOM,
  fixedDots,
  FixedLinear,
  fixedMatrix,
  roundUp,
  rowAt,
  sliceRows,
  WEIGHT_BITS,
  type Heap,
  type Matrix,
} from '@ebro/tensor';
import type { Decoder } from './decoders.ts';
import { distanceBucket, MAX_SENTENCE_WORDS, type Layout, type ParserLayout } from './layout.ts';
import { bestTree } from './tree.ts';

/** Head selection: each word scores every other as its head, and the best tree wins. */
export function treeDecoder(heap: Heap, model: Model<Layout>, layout: ParserLayout): Decoder {
  const { tensors } = model;
  const { labelWidth, relations } = layout;
  const { addFixed, argmaxFixed, rectifySumFixed } = heap.kernels;
  const project = (name: string): FixedLinear =>
    new FixedLinear(heap, tensors, name, 2 * model.config.size);
  const [asDependent, asHead] = [project('arc.dependent'), project('arc.head')];
  const [labelDependent, labelHead] = [project('label.dependent'), project('label.head')];
  const labelOutput = new FixedLinear(heap, tensors, 'label.output', labelWidth);
  const toActivation = 2 ** (ACTIVATION_BITS - WEIGHT_BITS);
  const labelDistances = heap.copy(tensors['label.distance'].map((w) => w * toActivation));
  // The score of every distance in a row, so that a word's scores for all heads are a slice of it.
  const ramp = Int16Array.from({ length: 2 * MAX_SENTENCE_WORDS + 8 }, (_, i) => {
    const weight = tensors['arc.distance'][distanceBucket(i - MAX_SENTENCE_WORDS)];
    return (weight * toActivation) / DOTS_HEADROOM;
  });
  const atNoDistance = heap.copy(ramp) + 2 * MAX_SENTENCE_WORDS;

  const chooseHeads = (dependents: Matrix, candidates: Matrix): number[] => {
    const { top } = heap;
    const { rows: length } = dependents;
    const scores = fixedDots(heap, dependents, candidates);
    const heads: number[] = [];
    for (let word = 0; word < length; word++) {
      addFixed(rowAt(scores, word), atNoDistance - 2 * word, 2 * roundUp(length, 8));
      heads.push(argmaxFixed(rowAt(scores, word), length));
    }
    heap.top = top;
    return bestTree(heads, heap.i16.subarray(scores.at >> 1), scores.step >> 1);
  };

  return (words, states, { starts, lengths }) => {
    const dependents = asDependent.apply(states);
    const candidates = asHead.apply(states);
    const heads: number[] = [];
    starts.forEach((start, sentence) => {
      const length = lengths[sentence];
      const chosen = chooseHeads(
        sliceRows(dependents, start, length),
        sliceRows(candidates, start, length),
      );
      for (let i = 0; i < length; i++) {
        words[start + i].head = chosen[i] === i ? 0 : chosen[i] + 1;
        heads.push(start + chosen[i]);
      }
    });
    // Most words are nobody's head, and need no vector as one.
    const governors: number[] = [];
    const ranks = new Int32Array(heads.length).fill(-1);
    for (const head of heads) if (ranks[head] < 0) ranks[head] = governors.push(head) - 1;
    const below = labelDependent.apply(states);
    const above = labelHead.apply(states, governors);
    const hidden = fixedMatrix(heap, words.length, labelWidth);
    for (let i = 0; i < heads.length; i++) {
      const distance = labelDistances + distanceBucket(heads[i] - i) * hidden.step;
      const head = rowAt(above, ranks[heads[i]]);
      rectifySumFixed(rowAt(hidden, i), rowAt(below, i), head, distance, hidden.step);
    }
    const scores = labelOutput.apply(hidden);
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      word.deprel =
        word.head === 0 ? 'root' : relations[argmaxFixed(rowAt(scores, i), relations.length)];
    }
  };
}
