// `studies/cross-lingual`: Tables 10 to 14 of Atrio (2018), with its figures in brackets. Each model
// is trained once for each seed, on vectors alone. Tables 6 and 7 are in studies/reordering-rules.
import { createPipeline, sentencesOf, type Model } from '@ebro/core';
import { reordering } from '@ebro/reordering';
import {
  CLASSES,
  labellerOf,
  macroF1,
  printTable,
  readPairs,
  readSetting,
  Results,
  SEEDS,
  summarise,
  TARGETS,
  trainOnEnglish,
  within,
  type Review,
  type Setting,
  type Target,
} from './cross-lingual-setting.ts';
import { ABLATION_TABLE, ORDER_TABLES, POSITIVE_SHARES } from './cross-lingual-thesis.ts';
import { inducedRuleFile } from './reordering-rules.ts';

const MODELS = Object.entries({ lstm: 'LSTM', cnn: 'CNN', average: 'SVM' });
const LANGUAGES = [...TARGETS, 'en'];

type Orders = Map<string, Record<Target, Review[]>>;

interface Study extends Setting {
  orders: Orders;
  /** The Spanish side of the thesis's bilingual lexicon. */
  lexicon: string[];
  results: Results;
}

async function reorderReviews(reviews: readonly Review[], order: string): Promise<Review[]> {
  const steps = [{ plugin: reordering, options: { order } }];
  const pipeline = await createPipeline(steps, { given: ['words', 'upos'] });
  const copies = reviews.map((review) => ({
    ...review,
    sentences: review.sentences.map((sentence) => ({ ...sentence })),
  }));
  pipeline.annotate(sentencesOf(copies));
  return copies;
}

async function ordersOf({ reviews: { es, ca } }: Setting): Promise<Orders> {
  const sets = {
    EUR: await inducedRuleFile('EUR', 'hmm'),
    TAT: await inducedRuleFile('TAT', 'hmm'),
    CREGO: 'crego',
    ONE: 'one',
    RANDOM: 'random',
  };
  const orders: Orders = new Map([['Original', { es, ca }]]);
  for (const [name, order] of Object.entries(sets)) {
    orders.set(name, { es: await reorderReviews(es, order), ca: await reorderReviews(ca, order) });
  }
  return orders;
}

function positiveShare(labels: readonly string[]): number {
  return (100 * labels.filter((label) => label.endsWith('positive')).length) / labels.length;
}

/** The thesis's analyses use the Spanish train split, which no model here has seen. */
async function measure(study: Study, model: Model, kind: string, classes: number): Promise<void> {
  const { reviews, orders, lexicon, results } = study;
  const record = (row: string, part: string, gold: Review[], system: string[]): void => {
    results.add([kind, classes, row, part], macroF1(gold, system, classes));
  };
  const label = await labellerOf(model);
  const [english, sample] = [within(reviews.en, 'test'), within(reviews.es, 'train')];
  record('Original', 'en', english, label(english));
  for (const [name, reordered] of orders) {
    for (const language of TARGETS) {
      const system = label(reordered[language]);
      record(name, language, reviews[language], system);
      if (language !== 'es') continue;
      const sampled = system.filter((_, index) => reviews.es[index].corpus === 'train');
      record(name, 'sample', sample, sampled);
      results.add([kind, classes, name, 'positive'], positiveShare(sampled));
    }
  }
  for (const ablation of ['onlylex', 'nolex']) {
    const ablated = await labellerOf(model, { ablation, lexicon });
    record(ablation.toUpperCase(), 'sample', sample, ablated(sample));
  }
}

function cell(figures: readonly number[], thesis?: number): string {
  return figures.length === 0 ? '' : `${summarise(figures)} [${thesis?.toFixed(1) ?? '–'}]`;
}

function printOrders({ results }: Study): void {
  const columns = CLASSES.flatMap((classes) => LANGUAGES.map((part) => ({ classes, part })));
  const headings = (some: typeof columns): string[] => [
    'Order',
    ...some.map(({ classes, part }) => `${part}, ${classes} classes`),
  ];
  MODELS.forEach(([kind, name], index) => {
    const table = Object.entries(ORDER_TABLES[kind]);
    const figures = (row: string, { classes, part }: (typeof columns)[number]): number[] =>
      results.get([kind, classes, row, part]);
    const rows = table.map(([row, thesis]) => [
      row,
      ...columns.map((column, at) => cell(figures(row, column), thesis[at])),
    ]);
    printTable(`Table ${10 + index}: ${name}, macro-F1`, headings(columns), rows);
    const targets = columns.filter(({ part }) => part !== 'en');
    const changes = table.slice(1).map(([row]) => [
      row,
      ...targets.map((column) => {
        const original = figures('Original', column);
        return summarise(figures(row, column).map((figure, seed) => figure - original[seed]));
      }),
    ]);
    if (changes.length > 0) printTable(`${name}, change from Original`, headings(targets), changes);
  });
}

function printAnalyses({ results, reviews }: Study): void {
  const gold = positiveShare(within(reviews.es, 'train').map(({ label }) => label));
  printTable(
    'Table 13: texts called positive, in percent',
    ['By', 'Positive'],
    [
      ['Gold', `${gold.toFixed(1)} [${POSITIVE_SHARES.gold.toFixed(1)}]`],
      ...MODELS.map(([kind, name]) => [
        name,
        cell(results.get([kind, 2, 'Original', 'positive']), POSITIVE_SHARES[kind]),
      ]),
    ],
  );
  const columns = MODELS.flatMap(([kind, name]) =>
    CLASSES.map((classes) => ({ kind, name, classes })),
  );
  printTable(
    'Table 14: macro-F1 on altered texts',
    ['Text', ...columns.map(({ name, classes }) => `${name}, ${classes} classes`)],
    Object.entries(ABLATION_TABLE).map(([row, thesis]) => [
      row,
      ...columns.map(({ kind, classes }, at) =>
        cell(results.get([kind, classes, row, 'sample']), thesis[at]),
      ),
    ]),
  );
}

export async function run(): Promise<void> {
  const setting = await readSetting();
  const study = {
    ...setting,
    orders: await ordersOf(setting),
    lexicon: readPairs('lexica/hu_liu/bingliu_en_es.one-2-one.txt').map(([word]) => word),
    results: new Results(),
  };
  for (const [kind, name] of MODELS) {
    for (const classes of CLASSES) {
      for (const seed of SEEDS) {
        console.error(`${name}, ${classes} classes, seed ${seed}`);
        const model = await trainOnEnglish(setting, { model: kind, classes, rules: false }, seed);
        await measure(study, model, kind, classes);
      }
    }
  }
  printOrders(study);
  printAnalyses(study);
}
