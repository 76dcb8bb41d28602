import type { Example } from '@ebro/render';
import { percent } from './rates.ts';

/** One class, in percent but for the counts. For a tag, `recall` is its accuracy. */
export interface ClassScores {
  label: string;
  gold: number;
  predicted: number;
  correct: number;
  precision: number;
  recall: number;
  f1: number;
}

/** How often `system` was said where `gold` was right. */
export interface ConfusionCell {
  gold: string;
  system: string;
  count: number;
  examples?: Example[];
}

const MAX_EXAMPLES = 3;

export function wantsExample({ gold, system, examples = [] }: ConfusionCell): boolean {
  return gold !== system && examples.length < MAX_EXAMPLES;
}

export class ConfusionMatrix {
  readonly #rows = new Map<string, Map<string, ConfusionCell>>();

  add(gold: string, system: string, count = 1): ConfusionCell {
    let row = this.#rows.get(gold);
    if (!row) this.#rows.set(gold, (row = new Map<string, ConfusionCell>()));
    let cell = row.get(system);
    if (!cell) row.set(system, (cell = { gold, system, count: 0 }));
    cell.count += count;
    return cell;
  }

  /** Adds the cells of another matrix, with their examples. */
  merge(cells: readonly ConfusionCell[]): this {
    for (const { gold, system, count, examples = [] } of cells) {
      const cell = this.add(gold, system, count);
      for (const example of examples) if (wantsExample(cell)) (cell.examples ??= []).push(example);
    }
    return this;
  }

  /** Commonest first. */
  cells(): ConfusionCell[] {
    const cells = [...this.#rows.values()].flatMap((row) => [...row.values()]);
    return cells.sort((a, b) => b.count - a.count);
  }

  /** Every class of either side, commonest in gold first. */
  classes(): ClassScores[] {
    const counts = new Map<string, { gold: number; predicted: number; correct: number }>();
    const countsOf = (label: string): { gold: number; predicted: number; correct: number } => {
      const known = counts.get(label) ?? { gold: 0, predicted: 0, correct: 0 };
      counts.set(label, known);
      return known;
    };
    for (const { gold, system, count } of this.cells()) {
      countsOf(gold).gold += count;
      countsOf(system).predicted += count;
      if (gold === system) countsOf(gold).correct += count;
    }
    return Array.from(counts, ([label, { gold, predicted, correct }]) => ({
      label,
      gold,
      predicted,
      correct,
      precision: percent(correct, predicted),
      recall: percent(correct, gold),
      f1: percent(2 * correct, gold + predicted),
    })).sort((a, b) => b.gold - a.gold || (a.label < b.label ? -1 : 1));
  }
}
