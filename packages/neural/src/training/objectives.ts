// The heads as they are trained. Each skips the words that lack its layer.
import type { Word } from '@ebro/core';
import {
  addRows,
  crfLoss,
  crossEntropy,
  dots,
  gather,
  Linear,
  MASKED,
  range,
  relu,
  rowAt,
  slice,
  type Graph,
  type Parameters,
  type Sequences,
  type Variable,
} from '@ebro/tensor';
import {
  DISTANCE_BUCKETS,
  distanceBucket,
  FIELDS,
  type ParserLayout,
  type TagHeadLayout,
} from '../layout.ts';
import type { Example } from './examples.ts';

export interface Batch {
  words: readonly Word[];
  /** For each word, the example that it is from. */
  origins: readonly Example[];
  sequences: Sequences;
}

/** Adds its loss's gradient to the graph, and returns the loss. */
export type Objective = (graph: Graph, states: Variable, batch: Batch) => number;

function indexer(labels: readonly string[]): (label: string | undefined) => number {
  const indices = new Map<string | undefined, number>(labels.map((label, i) => [label, i]));
  return (label) => indices.get(label) ?? MASKED;
}

function targetsFor(head: TagHeadLayout): (batch: Batch) => number[] {
  const indexOf = indexer(head.labels);
  const field = FIELDS[head.layer];
  return ({ words, origins }) =>
    words.map((word, i) =>
      head.corpus === undefined || head.corpus === origins[i].corpus
        ? indexOf(word[field])
        : MASKED,
    );
}

export function tagObjective(
  parameters: Parameters,
  inputs: number,
  head: TagHeadLayout,
): Objective {
  const { name, labels } = head;
  const targetsOf = targetsFor(head);
  const linear = new Linear(parameters, name, inputs, labels.length);
  if (!head.crf) {
    return (graph, states, batch) =>
      crossEntropy(graph, linear.apply(graph, states), targetsOf(batch));
  }
  const transitions = parameters.create(`${name}.transitions`, labels.length + 1, labels.length);
  return (graph, states, batch) => {
    const scores = linear.apply(graph, states);
    const targets = targetsOf(batch);
    const { starts, lengths } = batch.sequences;
    return starts.reduce((loss, start, sentence) => {
      const own = targets.slice(start, start + lengths[sentence]);
      if (own.includes(MASKED)) return loss;
      return loss + crfLoss(graph, slice(scores, start, own.length), transitions, own);
    }, 0);
  };
}

export function featureObjective(
  parameters: Parameters,
  inputs: number,
  head: TagHeadLayout,
): Objective {
  const tagsOf = targetsFor(head);
  const groups = (head.bundles ?? []).flatMap((bundles, tag) => {
    if (bundles.length < 2) return [];
    const linear = new Linear(parameters, `${head.name}.${tag}`, inputs, bundles.length);
    return [{ tag, linear, indexOf: indexer(bundles) }];
  });
  return (graph, states, batch) => {
    const rowsOf = head.labels.map((): number[] => []);
    tagsOf(batch).forEach((tag, row) => {
      if (tag !== MASKED && batch.origins[row].hasFeats) rowsOf[tag].push(row);
    });
    return groups.reduce((loss, { tag, linear, indexOf }) => {
      const rows = rowsOf[tag];
      if (rows.length === 0) return loss;
      const targets = rows.map((row) => indexOf(batch.words[row].feats ?? ''));
      return loss + crossEntropy(graph, linear.apply(graph, gather(graph, states, rows)), targets);
    }, 0);
  };
}

function addDistanceScores(graph: Graph, scores: Variable, distances: Variable): void {
  const { rows: length } = scores.value;
  const weights = distances.value.at / 4;
  const slopes = distances.gradient.at / 4;
  const { f32 } = graph.heap;
  for (let word = 0; word < length; word++) {
    const row = rowAt(scores.value, word) / 4;
    for (let head = 0; head < length; head++) {
      f32[row + head] += f32[weights + distanceBucket(head - word)];
    }
  }
  graph.record(() => {
    const { f32: memory } = graph.heap;
    for (let word = 0; word < length; word++) {
      const row = rowAt(scores.gradient, word) / 4;
      for (let head = 0; head < length; head++) {
        memory[slopes + distanceBucket(head - word)] += memory[row + head];
      }
    }
  });
}

export function arcObjective(
  parameters: Parameters,
  inputs: number,
  layout: ParserLayout,
): Objective {
  const asDependent = new Linear(parameters, 'arc.dependent', inputs, layout.arcWidth);
  const asHead = new Linear(parameters, 'arc.head', inputs, layout.arcWidth);
  const distances = parameters.create('arc.distance', 1, DISTANCE_BUCKETS);
  return (graph, states, { words, sequences: { starts, lengths } }) => {
    const dependents = asDependent.apply(graph, states);
    const heads = asHead.apply(graph, states);
    return starts.reduce((loss, start, sentence) => {
      const length = lengths[sentence];
      const targets = words
        .slice(start, start + length)
        .map(({ head }, i) => (head === undefined ? MASKED : head === 0 ? i : head - 1));
      if (targets.every((target) => target === MASKED)) return loss;
      const scores = dots(graph, slice(dependents, start, length), slice(heads, start, length));
      addDistanceScores(graph, scores, distances);
      return loss + crossEntropy(graph, scores, targets);
    }, 0);
  };
}

export function relationObjective(
  parameters: Parameters,
  inputs: number,
  { labelWidth, relations }: ParserLayout,
): Objective {
  const indexOf = indexer(relations);
  const asDependent = new Linear(parameters, 'label.dependent', inputs, labelWidth);
  const asHead = new Linear(parameters, 'label.head', inputs, labelWidth);
  const distances = parameters.create('label.distance', DISTANCE_BUCKETS, labelWidth);
  const output = new Linear(parameters, 'label.output', labelWidth, relations.length);
  return (graph, states, { words, sequences: { starts, lengths } }) => {
    const rows = range(words.length);
    const heads = starts.flatMap((start, sentence) =>
      range(lengths[sentence]).map((i) => start + (words[start + i].head || i + 1) - 1),
    );
    const hidden = asDependent.apply(graph, states);
    addRows(graph, hidden, rows, asHead.apply(graph, states), heads);
    const buckets = heads.map((head, row) => distanceBucket(head - row));
    addRows(graph, hidden, rows, distances, buckets);
    const targets = words.map(({ head, deprel }) => (head ? indexOf(deprel) : MASKED));
    return crossEntropy(graph, output.apply(graph, relu(graph, hidden)), targets);
  };
}
