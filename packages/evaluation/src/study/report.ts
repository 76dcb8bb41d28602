import { grouped, type Block, type Curves, type Report, type Section } from '@ebro/render';
import {
  confusionBlocks,
  COUNTER_HEADER,
  counterCells,
  DIFFERENCE_HEADER,
  differenceCells,
  estimateCells,
  fixed,
  KIND_HEADER,
  kindCells,
  tagTables,
  transitionBlocks,
} from '../blocks.ts';
import { mean } from '../rates.ts';
import type { Headline, Size, StudyResult, TestResult } from './summary.ts';

const COMPARED_TAGS = 15;
const LISTED_PAIRS = 10;

function describeSize({ sentences, words }: Size): string {
  return `${grouped(sentences)} sentences, ${grouped(words)} words`;
}

function folded(title: string, blocks: Block[]): Block {
  return { kind: 'folded', title, blocks };
}

function accuracySection({ tests, reference, runs }: Headline): Section {
  const rows = runs.map(({ name, accuracy, s2, counters, seconds }) => [
    name,
    ...estimateCells(accuracy),
    fixed(s2),
    ...kindCells(counters),
    fixed(seconds.training / tests.length),
    grouped(Math.round(reference.words / Math.max(seconds.tagging, 1e-6))),
  ]);
  const header = ['', 'S1', '95% interval', 'S2', ...KIND_HEADER, 'training s', 'words/s'];
  return {
    title: `Accuracy on ${tests.length > 1 ? `${tests.length} folds` : tests[0]}`,
    note: `${describeSize(reference)}. S1 is accuracy on all words, and S2 on the unknown and ambiguous ones.`,
    blocks: [{ kind: 'table', header, rows }],
  };
}

/** The best run against each other one, and every pair folded away. */
function significanceSection({ runs, differences }: Headline): Section {
  const table = (pairs: Headline['differences']): Block => ({
    kind: 'table',
    header: ['', 'against', ...DIFFERENCE_HEADER],
    rows: pairs.map((pair) => [pair.second, pair.first, ...differenceCells(pair)]),
  });
  const [{ name }] = runs.toSorted((a, b) => b.s1 - a.s1);
  const withBest = differences.filter(({ first, second }) => first === name || second === name);
  return {
    title: 'Significance',
    note: 'Differences in S1, with paired bootstrap intervals and approximate randomisation over sentences.',
    blocks:
      differences.length > LISTED_PAIRS
        ? [table(withBest), folded('Every pair', [table(differences)])]
        : differences.length > 0
          ? [table(differences)]
          : [],
  };
}

/** Each run's mean over the banks, by training size; dashed lines are n-best rates. */
export function learningCurves({ tests, headline }: StudyResult, rate: 's1' | 's2'): Curves {
  const banks = tests.filter(({ design }) => design === 'bank');
  const sizes = [...new Set(banks.map(({ training }) => training.sentences))].sort((a, b) => a - b);
  const bestRate = `${rate}Best` as const;
  const series = headline.runs.flatMap(({ name, ...scores }, run) => {
    const points = (key: typeof rate | typeof bestRate): [number, number][] =>
      sizes.map((size) => {
        const alike = banks.filter(({ training }) => training.sentences === size);
        return [size, mean(alike.map(({ runs }) => runs[run][key] ?? runs[run][rate]))];
      });
    const plain = { name, points: points(rate) };
    if (scores[bestRate] === undefined) return [plain];
    return [
      plain,
      { name: `${name}, n best`, group: name, dashed: true, points: points(bestRate) },
    ];
  });
  return { title: rate.toUpperCase(), xLabel: 'training sentences', series };
}

function curvesSection(result: StudyResult): Section {
  const panels = [learningCurves(result, 's1'), learningCurves(result, 's2')];
  const tables = panels.map(({ title, series }): Block => ({
    kind: 'table',
    header: [`${title} by training sentences`, ...series[0].points.map(([size]) => grouped(size))],
    rows: series.map(({ name, points }) => [name, ...points.map(([, value]) => fixed(value))]),
  }));
  const chart: Block = { kind: 'curves', title: 'The mean of the banks at each size', panels };
  const drawn = panels[0].series[0].points.length > 0;
  return { title: 'Learning curves', blocks: drawn ? [chart, ...tables] : [] };
}

function foldsSection({ tests, headline }: StudyResult): Section {
  const folds = tests.filter(({ design }) => design === 'fold');
  const scores = headline.runs.map((_, run) => folds.map(({ runs }) => runs[run].s1));
  const deviation = (values: number[]): number => {
    const centre = mean(values);
    return Math.sqrt(
      (mean(values.map((one) => (one - centre) ** 2)) * values.length) / (values.length - 1),
    );
  };
  const rows = [
    ...folds.map(({ name, training, reference, runs }) => [
      name,
      ...[training.words, reference.words].map(grouped),
      ...runs.map(({ s1 }) => fixed(s1)),
    ]),
    [
      'mean',
      '',
      '',
      ...scores.map((own) => ({ text: fixed(mean(own)), style: 'strong' as const })),
    ],
    ['deviation', '', '', ...scores.map((own) => fixed(deviation(own)))],
  ];
  const header = ['', 'training words', 'test words', ...headline.runs.map(({ name }) => name)];
  return {
    title: 'Cross-validation',
    blocks: folds.length > 0 ? [{ kind: 'table', header, rows }] : [],
  };
}

function tagsSection({ runs }: Headline): Section {
  const accuracies = runs.map(
    ({ classes }) => new Map(classes.map((one) => [one.label, one.recall])),
  );
  const rows = runs[0].classes
    .filter(({ gold }) => gold > 0)
    .slice(0, COMPARED_TAGS)
    .map(({ label, gold }) => [
      { text: label, style: 'accent' as const },
      grouped(gold),
      ...accuracies.map((own) => fixed(own.get(label))),
    ]);
  return {
    title: 'Accuracy by tag',
    blocks: [
      { kind: 'table', header: ['tag', 'words', ...runs.map(({ name }) => name)], rows },
      ...runs.map(({ name, classes }) => folded(`Every tag: ${name}`, tagTables(classes))),
    ],
  };
}

function confusionsSection({ runs: [first, ...rest] }: Headline): Section {
  return {
    title: `Confusions: ${first.name}`,
    blocks: [
      ...confusionBlocks(first),
      ...rest.map((run) => folded(run.name, confusionBlocks(run))),
    ],
  };
}

function transitionsSection({ transitions }: Headline): Section {
  return {
    title: 'Word transitions',
    note: 'OOV words are unknown, NAF unambiguous and AF ambiguous; + is right and - wrong. Thick arrows are gains.',
    blocks: transitions.flatMap(({ first, second, moves }, index) => {
      const title = `${first} → ${second}`;
      const blocks = transitionBlocks(title, moves);
      return index === 0 ? blocks : folded(title, blocks);
    }),
  };
}

function testBlock({ name, training, reference, runs }: TestResult): Block {
  const rows = runs.map((run) => [
    run.name,
    ...counterCells(run.counters, run),
    ...[run.seconds.training, run.seconds.tagging].map(fixed),
  ]);
  return folded(
    `${name}: trained on ${describeSize(training)}; tested on ${describeSize(reference)}`,
    [{ kind: 'table', header: ['', ...COUNTER_HEADER, 'training s', 'tagging s'], rows }],
  );
}

function describeStudy({ corpus, zero, column, seed }: StudyResult): string {
  const facts = `${describeSize(corpus)}, ${grouped(corpus.tags)} tags (${column}). Seed ${seed}.`;
  if (!zero) return facts;
  const lacking =
    zero.missingTags.length > 0 ? `; it lacks ${zero.missingTags.length} of the tags` : '';
  return `${facts} Corpus zero: ${describeSize(zero)}${lacking}.`;
}

export function studyReport(result: StudyResult): Report {
  const { title, headline, tests } = result;
  const sections = [
    accuracySection(headline),
    significanceSection(headline),
    curvesSection(result),
    foldsSection(result),
    tagsSection(headline),
    confusionsSection(headline),
    transitionsSection(headline),
    { title: 'Counters of each test', blocks: tests.map(testBlock) },
  ];
  return {
    title,
    note: describeStudy(result),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}
