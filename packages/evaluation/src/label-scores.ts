import { EbroError } from '@ebro/core';
import { shorten } from '@ebro/render';
import {
  ConfusionMatrix,
  wantsExample,
  type ClassScores,
  type ConfusionCell,
} from './confusion.ts';
import { mean, percent, sum } from './rates.ts';
import type { Sample } from './statistics.ts';

export type LabelMetric = 'accuracy' | 'macroF1';

const EXAMPLE_LENGTH = 140;

export interface LabelScores {
  count: number;
  accuracy: number;
  /** The mean F1 of every class that either side uses. */
  macroF1: number;
  /** `bias` is the class's share of the predictions less its share of the gold labels. */
  classes: (ClassScores & { bias: number })[];
  confusion: ConfusionCell[];
}

/** Scores one label for each document, in percent. With `texts`, confusions carry examples. */
export function scoreLabels(
  gold: readonly string[],
  system: readonly string[],
  texts: readonly string[] = [],
): LabelScores {
  if (gold.length !== system.length) {
    const reason = `there are ${gold.length} gold labels and ${system.length} from the system`;
    throw new EbroError('format', reason, 'Give one label for each document, in the same order');
  }
  const matrix = new ConfusionMatrix();
  gold.forEach((label, index) => {
    const cell = matrix.add(label, system[index]);
    const text = texts.at(index);
    if (text && wantsExample(cell))
      (cell.examples ??= []).push({ before: shorten(text, EXAMPLE_LENGTH) });
  });
  const classes = matrix.classes();
  const count = gold.length;
  return {
    count,
    accuracy: percent(sum(classes.map(({ correct }) => correct)), count),
    macroF1: mean(classes.map(({ f1 }) => f1)),
    classes: classes.map((one) => ({ ...one, bias: percent(one.predicted - one.gold, count) })),
    confusion: matrix.cells(),
  };
}

/** For each of `classes`: its hits, then how often both sides use it. */
export function labelSample(
  gold: readonly string[],
  system: readonly string[],
  classes: readonly string[],
): Sample<LabelMetric> {
  const places = new Map(classes.map((label, index) => [label, 2 * index]));
  return {
    size: gold.length,
    width: 2 * classes.length,
    count(unit, totals) {
      const [expected = 0, found = 0] = [places.get(gold[unit]), places.get(system[unit])];
      if (expected === found) totals[expected]++;
      totals[expected + 1]++;
      totals[found + 1]++;
    },
    score(totals) {
      const used = classes
        .map((_, index) => ({ hits: 2 * totals[2 * index], uses: totals[2 * index + 1] }))
        .filter(({ uses }) => uses > 0);
      return {
        accuracy: percent(sum(used.map(({ hits }) => hits)), sum(used.map(({ uses }) => uses))),
        macroF1: mean(used.map(({ hits, uses }) => percent(hits, uses))),
      };
    },
  };
}
