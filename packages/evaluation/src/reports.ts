import { grouped, type Block, type Report, type Section } from '@ebro/render';
import {
  classTable,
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
} from './blocks.ts';
import { OUTCOMES } from './counters.ts';
import type { AnnotationEvaluation, LabelEvaluation, SystemEvaluation } from './evaluate.ts';
import type { Difference, Estimate } from './statistics.ts';
import type { SwitchingScores } from './switching.ts';

const METRIC_NAMES = {
  sentences: 'Sentences',
  words: 'Words',
  upos: 'UPOS',
  xpos: 'XPOS',
  feats: 'Features',
  lemmas: 'Lemmas',
  uas: 'UAS',
  las: 'LAS',
  accuracy: 'Accuracy',
  macroF1: 'Macro-F1',
};

/** With no lexicon, words are only right or wrong. */
const PLAIN_OUTCOMES = OUTCOMES.map((name) => (name.endsWith('+') ? 'right' : 'wrong'));

function scoreSections<Metric extends keyof typeof METRIC_NAMES>(
  title: string,
  metrics: readonly Metric[],
  systems: readonly {
    name: string;
    scores: Record<Metric, Estimate>;
    differences?: Record<Metric, Difference>;
  }[],
): Section[] {
  const scores: Block = {
    kind: 'table',
    header: ['', ...systems.flatMap(({ name }) => [name, '95% interval'])],
    rows: metrics.map((metric) => [
      METRIC_NAMES[metric],
      ...systems.flatMap((system) => estimateCells(system.scores[metric])),
    ]),
  };
  const tests = systems.flatMap(({ name, differences }): Section[] => {
    if (!differences) return [];
    const rows = metrics.map((one) => [METRIC_NAMES[one], ...differenceCells(differences[one])]);
    const blocks: Block[] = [{ kind: 'table', header: ['', ...DIFFERENCE_HEADER], rows }];
    return [{ title: `${name} against ${systems[0].name}`, blocks }];
  });
  return [{ title, blocks: [scores] }, ...tests];
}

function switchingBlocks({
  all,
  mixed,
  switchPoints,
  unknown,
  fragments,
}: SwitchingScores): Block[] {
  const subsets = { all, 'in mixed sentences': mixed, 'at switch points': switchPoints, unknown };
  const rows = Object.entries(subsets).flatMap(([name, subset]) =>
    subset
      ? [[name, grouped(subset.words), ...[subset.share, subset.tags, subset.language].map(fixed)]]
      : [],
  );
  const { count, meanLength, lengths } = fragments;
  const short = [1, 2, 3].map((length) => (length in lengths ? lengths[length] : 0));
  const longer = short.reduce((rest, some) => rest - some, count);
  return [
    { kind: 'table', header: ['words', 'count', 'share', 'tags', 'language'], rows },
    {
      kind: 'table',
      header: ['fragments', 'mean length', '1 word', '2 words', '3 words', 'longer'],
      rows: [[grouped(count), fixed(meanLength), ...[...short, longer].map(grouped)]],
    },
  ];
}

function systemSections(
  system: SystemEvaluation,
  { column, systems, withLexicon }: AnnotationEvaluation,
): Section[] {
  const { name, counters, rates, switching, transitions, classes } = system;
  const blocks: Record<string, Block[] | undefined> = {
    'Accuracy by kind of word': counters &&
      rates && [
        { kind: 'table', header: KIND_HEADER, rows: [kindCells(counters)] },
        { kind: 'table', header: COUNTER_HEADER, rows: [counterCells(counters, rates)] },
      ],
    'Code-switching': switching && switchingBlocks(switching),
    [`Accuracy by tag (${column})`]: classes.length > 0 ? tagTables(classes) : undefined,
    Confusions: classes.length > 0 ? confusionBlocks(system) : undefined,
    'Word transitions':
      transitions &&
      transitionBlocks(
        `${systems[0].name} → ${name}`,
        transitions,
        withLexicon ? OUTCOMES : PLAIN_OUTCOMES,
      ),
  };
  return sectionsOf(blocks, systems.length > 1 ? `: ${name}` : '');
}

function sectionsOf(blocks: Record<string, Block[] | undefined>, suffix: string): Section[] {
  return Object.entries(blocks).flatMap(([title, own]) =>
    own ? { title: title + suffix, blocks: own } : [],
  );
}

export function annotationReport(evaluation: AnnotationEvaluation): Report {
  const { gold, metrics, systems } = evaluation;
  return {
    title: `Scores against ${gold.name}`,
    note: `${grouped(gold.sentences)} sentences, ${grouped(gold.words)} words`,
    sections: [
      ...scoreSections('F1, as in CoNLL 2018', metrics, systems),
      ...systems.flatMap((system) => systemSections(system, evaluation)),
    ],
  };
}

export function labelReport({ gold, systems }: LabelEvaluation): Report {
  const scored = systems.map((system) => ({ ...system, scores: system.intervals }));
  return {
    title: `Scores against ${gold.name}`,
    note: `${grouped(gold.count)} labels`,
    sections: [
      ...scoreSections('Overall', ['accuracy', 'macroF1'], scored),
      ...systems.flatMap((system) =>
        sectionsOf(
          {
            'By label': [classTable(system.classes, 'label')],
            Confusions: confusionBlocks(system),
          },
          systems.length > 1 ? `: ${system.name}` : '',
        ),
      ),
    ],
  };
}
