// `studies/switching [SEEDS]`: Tables 2 to 4 of AlGhamdi and Diab (2019), with theirs in brackets.
import { printHeading, printRow } from '../speed/table.ts';
import { PAIRS, planTrial, type Pair } from './switching-conditions.ts';
import {
  COMMON_ERRORS,
  FRAGMENT_LENGTHS,
  LANGUAGE_ROWS,
  SWITCH_POINTS,
  TAG_ROWS,
  type Row,
} from './switching-paper.ts';
import { mean, spread } from './switching-report.ts';
import { runSeeds, type Outcome } from './switching-trial.ts';

const ERRORS_SHOWN = 4;

/** A row, with each pair's outcome for each seed. A pair that lacks the data has none. */
interface Result {
  row: Row;
  cells: Outcome[][];
}

async function runRows(rows: readonly Row[], mostSeeds: number): Promise<Result[]> {
  const results = [];
  for (const row of rows) {
    const cells = [];
    for (const pair of PAIRS) {
      const trial = planTrial(pair, row[0], row[1]);
      cells.push(trial ? await runSeeds(trial, Math.min(pair.seeds, mostSeeds), pair.corpus) : []);
    }
    results.push({ row, cells });
  }
  return results;
}

function beside(ours: string, published: number | undefined): string {
  return published === undefined ? ours : `${ours} (${published.toFixed(2)})`;
}

function printAccuracies(
  heading: string,
  results: readonly Result[],
  measure: 'tags' | 'language',
): void {
  const shown = PAIRS.filter((pair) => measure === 'tags' || pair.hasWordLanguages);
  const titles = shown.map(({ title }) => title);
  printHeading(heading, ['Model', 'Vectors'], titles);
  for (const { row, cells } of results) {
    const [architecture, condition, published] = row;
    const figures = shown.map((pair) => {
      const column = PAIRS.indexOf(pair);
      const accuracies = cells[column].map(({ test }) => test.all[measure]);
      return beside(spread(accuracies), published.at(column));
    });
    printRow(architecture, condition, ...figures);
  }
}

interface Best {
  pair: Pair;
  name: string;
  outcomes: Outcome[];
}

/** Each pair's best row, chosen on dev. */
function chooseBest(results: readonly Result[]): Best[] {
  return PAIRS.map((pair, column) => {
    const merit = ({ cells }: Result): number => mean(cells[column].map(({ dev }) => dev.all.tags));
    const [{ row, cells }] = results
      .filter((result) => result.cells[column].length > 0)
      .sort((a, b) => merit(b) - merit(a));
    return { pair, name: `${row[0]}, ${row[1]}`, outcomes: cells[column] };
  });
}

function errorShares(outcomes: readonly Outcome[]): [string, number][] {
  const counts = outcomes.flatMap(({ errors }) => Object.entries(errors));
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const shares = new Map<string, number>();
  for (const [kind, count] of counts)
    shares.set(kind, (shares.get(kind) ?? 0) + (100 * count) / total);
  return [...shares].sort((a, b) => b[1] - a[1]).slice(0, ERRORS_SHOWN);
}

function printErrors(best: readonly Best[]): void {
  const list = (shares: [string, number][]): string =>
    shares.map(([kind, share]) => `${kind} ${share.toFixed(0)}%`).join(', ');
  printHeading('Table 4: commonest errors', ['Pair', 'Best on dev', 'Here', 'The paper'], []);
  for (const [column, { pair, name, outcomes }] of best.entries()) {
    const published = Object.entries(COMMON_ERRORS.at(column) ?? {});
    printRow(pair.title, name, list(errorShares(outcomes)), list(published));
  }
}

function printSwitches(best: readonly Best[]): void {
  const facts = ['Switch points, %', 'Fragment length', 'Unknown words, %'];
  const tags = ['Tags', 'In mixed sentences', 'At switch points', 'Of unknown words'];
  printHeading('Where the best systems fail', ['Pair'], [...facts, ...tags]);
  for (const [column, { pair, outcomes }] of best.entries()) {
    if (!pair.hasWordLanguages) continue;
    const { switchPoints, fragments, unknown } = outcomes[0].test;
    const accuracies = (['all', 'mixed', 'switchPoints', 'unknown'] as const).map((subset) =>
      mean(outcomes.map(({ test }) => test[subset]?.tags ?? NaN)).toFixed(2),
    );
    printRow(
      pair.title,
      beside(switchPoints.share.toFixed(2), SWITCH_POINTS.at(column)),
      beside(fragments.meanLength.toFixed(2), FRAGMENT_LENGTHS.at(column)),
      unknown?.share.toFixed(2) ?? '',
      ...accuracies,
    );
  }
}

export async function run([seeds = 'Infinity']: string[]): Promise<void> {
  const tagging = await runRows(TAG_ROWS, Number(seeds));
  printAccuracies('Table 2: tags', tagging, 'tags');
  const labelling = await runRows(LANGUAGE_ROWS, Number(seeds));
  printAccuracies('Table 3: word language', labelling, 'language');
  const best = chooseBest(tagging);
  printErrors(best);
  printSwitches(best);
}
