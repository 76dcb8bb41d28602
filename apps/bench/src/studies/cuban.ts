// `studies/cuban [tagging|spans]`: the Cuban paper's ten-fold accuracy with its 41 tags, on AnCora,
// and the precision and recall of the recognisers.
import {
  bareSentence,
  createPipeline,
  train,
  type Model,
  type Sentence,
  type Span,
} from '@ebro/core';
import { scoreLabels, type LabelScores } from '@ebro/evaluation';
import { foldSplits, type Split as Fold } from '@ebro/evaluation/study';
import es from '@ebro/lang-es';
import { terminalTable } from '@ebro/render';
import { load } from '@ebro/standard';
import { hmm } from '@ebro/tagger-hmm';
import { readCubanCorpus } from '../corpora/cuban.ts';
import type { Split } from '../data.ts';

const RUNS = ['Paper, greedy', 'Paper, Viterbi', 'Default HMM'];

/** The classes of the paper's Table 4, with their tags and its accuracy on a legal corpus. */
const CLASSES: readonly (readonly [string, RegExp, number])[] = [
  ['Proper nouns', /^proper-noun/, 100],
  ['Common nouns', /^common-noun/, 97.69],
  ['Pronouns', /-pronoun$/, 98.01],
  ['Verbs', /^(finite-verb|infinitive|gerund|participle)/, 92.68],
  ['Numerals', /-numeral$/, 98.97],
  ['Phrases', /-phrase$/, 96.97],
  ['Article', /^article$/, 98.23],
  ['Preposition', /^preposition$/, 99.95],
  ['Conjunction', /^conjunction$/, 96.57],
  ['Contraction', /^contraction$/, 99.98],
  ['Adjective', /^adjective$/, 97.12],
  ['Adverb', /^adverb$/, 98.06],
  ['Acronym', /^acronym$/, 99.73],
  ['Number', /^number$/, 98.09],
  ['Date and time', /^date-time$/, 100],
  ['Punctuation', /^punctuation$/, 99.96],
  ['All', /^/, 97.76],
];

const TAG_OF_KIND = new Map([
  ['date', 'date-time'],
  ['time', 'date-time'],
  ['unit', 'measurement-unit'],
]);

/** The test file has no XPOS on most numbers and dates, and so no gold for them. */
const TRAIN_ONLY = new Set(['number', 'date-time']);

const share = (part: number, whole: number): string => ((100 * part) / whole).toFixed(2);

const tagsOf = (sentences: readonly Sentence[]): string[] =>
  sentences.flatMap(({ words }) => words.map(({ xpos }) => xpos ?? ''));

/** The fold's tags under each of `RUNS`. */
async function tagFold({ name, training, reference }: Fold): Promise<string[][]> {
  const documents = [{ id: name, text: '', sentences: [...training] }];
  const learn = (options: object): Promise<Model> =>
    train(hmm, { train: documents, options: { ...options, column: 'xpos' } });
  const tag = async (model: Model, decoder: string): Promise<string[]> => {
    const steps = [{ plugin: hmm, model, options: { decoder } }];
    const tagger = await createPipeline(steps, { given: ['tokens', 'words'] });
    return tagsOf(tagger.annotate(reference.map(bareSentence)).sentences);
  };
  const [paper, ours] = [await learn({ preset: 'cuban' }), await learn({})];
  return [await tag(paper, 'greedy'), await tag(paper, 'viterbi'), await tag(ours, 'viterbi')];
}

function countsOf({ classes }: LabelScores, tags: RegExp): { gold: number; correct: number } {
  const counts = { gold: 0, correct: 0 };
  for (const { gold, correct } of classes.filter(({ label }) => tags.test(label))) {
    counts.gold += gold;
    counts.correct += correct;
  }
  return counts;
}

async function printTagging(): Promise<void> {
  const corpus = await readCubanCorpus('train');
  const folds = foldSplits(
    corpus.map(({ units }) => units),
    10,
  );
  const gold = folds.flatMap(({ reference }) => tagsOf(reference));
  const tagged: string[][][] = [];
  for (const fold of folds) {
    tagged.push(await tagFold(fold));
    console.error(fold.name);
  }
  const scores = RUNS.map((_, index) =>
    scoreLabels(
      gold,
      tagged.flatMap((runs) => runs[index]),
    ),
  );
  const rows = CLASSES.map(([name, tags, published]) => {
    const counts = scores.map((score) => countsOf(score, tags));
    const ours = counts.map(({ gold: whole, correct }) => share(correct, whole));
    return [name, String(counts[0].gold), published.toFixed(2), ...ours];
  });
  const header = ['Class', 'Units', 'Published', ...RUNS];
  console.log(terminalTable({ header, rows }));
}

/** A span is right when its kind and both its ends are. Only kinds that have gold are scored. */
async function scoreSpans(split: Split): Promise<LabelScores['classes']> {
  const corpus = await readCubanCorpus(split);
  const pipeline = await load(es, {
    given: ['tokens', 'words'],
    layers: ['spans'],
    plugins: ['recognizer'],
  });
  const kinds = new Set(corpus.flatMap(({ spans }) => spans.map(({ kind }) => kind)));
  const byPlace = (spans: readonly Span[] = []): Map<string, string> =>
    new Map(
      spans
        .map(({ from, to, kind }) => [`${from} ${to}`, TAG_OF_KIND.get(kind) ?? kind] as const)
        .filter(([, kind]) => kinds.has(kind)),
    );
  const pairs = corpus.flatMap(({ words, spans }) => {
    const gold = byPlace(spans);
    const found = byPlace(pipeline.annotate([bareSentence(words)]).sentences[0].spans);
    const places = new Set([...gold.keys(), ...found.keys()]);
    return [...places].map((place) => [gold.get(place) ?? '', found.get(place) ?? '']);
  });
  const { classes } = scoreLabels(
    pairs.map(([gold]) => gold),
    pairs.map(([, found]) => found),
  );
  return classes.filter(({ label }) => label !== '');
}

async function printSpans(): Promise<void> {
  const [trained, tested] = [await scoreSpans('train'), await scoreSpans('test')];
  const cellsOf = (scores: LabelScores['classes'][number] | undefined): string[] =>
    scores
      ? [String(scores.gold), scores.precision.toFixed(1), scores.recall.toFixed(1)]
      : ['–', '–', '–'];
  const rows = trained.map((scores) => {
    const onTest = tested.find(({ label }) => label === scores.label && !TRAIN_ONLY.has(label));
    return [scores.label, ...cellsOf(onTest), ...cellsOf(scores)];
  });
  const header = ['Span', ...['Test', 'Train'].flatMap((split) => [split, 'Precision', 'Recall'])];
  console.log(terminalTable({ header, rows }));
}

export async function run(parameters: string[]): Promise<void> {
  if (!parameters.includes('spans')) await printTagging();
  if (!parameters.includes('tagging')) await printSpans();
}
