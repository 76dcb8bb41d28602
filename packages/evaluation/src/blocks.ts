// The parts that reports of files and reports of studies share.
import { grouped, signed, type Block, type Cell } from '@ebro/render';
import type { ClassScores, ConfusionCell } from './confusion.ts';
import { OUTCOMES, WORD_KINDS, type Counters, type Rates, type Transition } from './counters.ts';
import type { TagViews } from './evaluate.ts';
import { percent, sum } from './rates.ts';
import type { Difference, Estimate } from './statistics.ts';

const LISTED_CLASSES = 20;
const MAPPED_CLASSES = 18;
const LISTED_CONFUSIONS = 8;
const SIGNIFICANCE = 0.05;

export function fixed(value: number | undefined): string {
  return value?.toFixed(2) ?? '–';
}

export function estimateCells({ value, low, high }: Estimate): Cell[] {
  return [
    { text: fixed(value), style: 'strong' },
    { text: `${fixed(low)}–${fixed(high)}`, style: 'faint' },
  ];
}

export const DIFFERENCE_HEADER = ['difference', '95% from', 'to', 'p', 'significant'];

export function differenceCells({ value, low, high, p }: Difference): Cell[] {
  const significant = p < SIGNIFICANCE;
  return [
    { text: signed(value), style: significant ? (value > 0 ? 'positive' : 'negative') : undefined },
    { text: signed(low), style: 'faint' },
    { text: signed(high), style: 'faint' },
    p < 0.001 ? '< 0.001' : p.toFixed(3),
    significant ? 'yes' : 'no',
  ];
}

export function classTable(
  classes: readonly (ClassScores & { bias?: number })[],
  noun: 'tag' | 'label',
): Block {
  const names =
    noun === 'tag' ? ['accuracy', 'precision', 'F1'] : ['recall', 'precision', 'F1', 'bias'];
  return {
    kind: 'table',
    header: [noun, 'gold', 'predicted', ...names],
    rows: classes.map(({ label, gold, predicted, recall, precision, f1, bias }) => [
      { text: label, style: 'accent' },
      grouped(gold),
      grouped(predicted),
      fixed(gold > 0 ? recall : undefined),
      fixed(predicted > 0 ? precision : undefined),
      fixed(f1),
      ...(bias === undefined ? [] : [signed(bias)]),
    ]),
  };
}

/** The commonest tags in a table, and the rest folded away. */
export function tagTables(classes: readonly ClassScores[]): Block[] {
  const rest = classes.slice(LISTED_CLASSES);
  const folded = { title: `${rest.length} rarer tags`, blocks: [classTable(rest, 'tag')] };
  return [
    classTable(classes.slice(0, LISTED_CLASSES), 'tag'),
    ...(rest.length > 0 ? [{ kind: 'folded' as const, ...folded }] : []),
  ];
}

function errorsOf(confusion: readonly ConfusionCell[]): ConfusionCell[] {
  return confusion.filter(({ gold, system }) => gold !== system);
}

/** Every class if they fit, and otherwise those of the commonest errors. */
function heatMap({ classes, confusion }: TagViews): Block {
  const confused = new Set(errorsOf(confusion).flatMap(({ gold, system }) => [gold, system]));
  const fits = classes.length <= MAPPED_CLASSES;
  const labels = (fits ? classes.map(({ label }) => label) : [...confused])
    .slice(0, MAPPED_CLASSES)
    .sort();
  const counts = labels.map(() => labels.map(() => 0));
  for (const { gold, system, count } of confusion) {
    const [row, column] = [labels.indexOf(gold), labels.indexOf(system)];
    if (row >= 0 && column >= 0) counts[row][column] = count;
  }
  const title = fits
    ? 'Confusion matrix'
    : `Confusion matrix of the ${labels.length} most confused`;
  return { kind: 'heat-map', title, labels, counts };
}

export function confusionBlocks(views: TagViews): Block[] {
  const errors = errorsOf(views.confusion);
  const total = sum(errors.map(({ count }) => count));
  const groups = errors
    .slice(0, LISTED_CONFUSIONS)
    .map(({ gold, system, count, examples = [] }) => ({
      title: `${gold} taken for ${system}: ${grouped(count)} (${percent(count, total).toFixed(0)}% of errors)`,
      examples,
    }));
  return [heatMap(views), { kind: 'examples', groups }];
}

export const KIND_HEADER = [...WORD_KINDS, 'unknown rate'];

/** Accuracy on each kind of word, then the share of unknown words. */
export function kindCells(counters: Counters): Cell[] {
  const counts = OUTCOMES.map((name) => counters[name]);
  const accuracies = WORD_KINDS.map((_, kind) => {
    const [right, wrong] = counts.slice(2 * kind);
    return fixed(right + wrong > 0 ? percent(right, right + wrong) : undefined);
  });
  return [...accuracies, fixed(percent(counts[0] + counts[1], sum(counts)))];
}

export const COUNTER_HEADER = [...OUTCOMES, 'S1', 'S2', 'S1′', 'S2′'];

export function counterCells(counters: Counters, { s1, s2, s1Best, s2Best }: Rates): Cell[] {
  return [
    ...OUTCOMES.map((name) => grouped(counters[name])),
    ...[s1, s2, s1Best, s2Best].map(fixed),
  ];
}

export function transitionBlocks(
  title: string,
  transitions: readonly Transition[],
  names: readonly string[] = OUTCOMES,
): Block[] {
  const total = (keep: (one: Transition) => boolean): number =>
    sum(transitions.filter(keep).map(({ count }) => count));
  const nodes = OUTCOMES.map((outcome, index) => ({
    outcome,
    name: names[index],
    good: outcome.endsWith('+'),
    before: total(({ from }) => from === outcome),
    after: total(({ to }) => to === outcome),
  })).filter(({ before, after }) => before + after > 0);
  const indexOf = (name: string): number => nodes.findIndex(({ outcome }) => outcome === name);
  const edges = transitions
    .filter(({ from, to }) => from !== to)
    .map(({ from, to, count }) => ({ from: indexOf(from), to: indexOf(to), count }));
  const mended = total(({ from, to }) => from.endsWith('-') && to.endsWith('+'));
  const broken = total(({ from, to }) => from.endsWith('+') && to.endsWith('-'));
  const row = [title, ...[mended, broken].map(grouped)];
  return [
    { kind: 'table', header: ['words', 'put right', 'put wrong'], rows: [row] },
    {
      kind: 'graph',
      title: 'Each counter before and after, and the words that moved',
      nodes,
      edges,
    },
  ];
}
