// Binary macro-F1 of the rules, neutral rows left out:
//   accuracy/sentiment [CORPUS…] [--split dev,…] [--lang PACK] [--rules sisa|FILE]… [--sample N]
//     [--parser PACK] [--errors N]
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  createPipeline,
  EbroError,
  locate,
  locateAll,
  readModel,
  type Document,
  type Pack,
  type Pipeline,
  type Sentence,
} from '@ebro/core';
import { host } from '@ebro/core/host';
import { scoreLabels } from '@ebro/evaluation';
import { polarity } from '@ebro/lexica';
import { lemmatizer } from '@ebro/morphology';
import { neural } from '@ebro/neural';
import { rules, verdict } from '@ebro/sentiment-rules';
import { tokenizer } from '@ebro/tokenizer';
import { readLabelled, type LabelledText, type Split } from '../data.ts';
import { packNamed } from '../packs.ts';

const CORPORA = [
  'es_opener',
  'es_coah',
  'es_umsab_tweets',
  'ca_multibooked',
  'gl_opener_mt',
  'pt_repro',
  'pt_senticorpus',
  'eu_multibooked',
  'en_opener',
];
const CACHE = new URL('../../../../node_modules/.cache/ebro/', import.meta.url);
const PARSING_FILES = [
  'tokenizer.yaml',
  'tokenizer.safetensors',
  'lemmatizer.safetensors',
  'lemmas.tsv',
];

export function readPolar(corpus: string, splits: readonly Split[]): LabelledText[] {
  return splits
    .flatMap((split) => readLabelled(corpus, split))
    .filter(({ label }) => label === 'positive' || label === 'negative');
}

/** About `size` items, evenly spaced. */
export function sampleOf<T>(items: readonly T[], size: number): T[] {
  const step = Math.max(1, Math.round(items.length / size));
  return items.filter((_, index) => index % step === 0);
}

/** Parses the texts, or reads their parses from a cache that the models and the texts key. */
export async function parse(texts: string[], pack: Pack, parser: Pack): Promise<Sentence[][]> {
  const network = locate(parser, 'neural.safetensors');
  const files = PARSING_FILES.flatMap((file) => locateAll(pack, file)).map(({ url }) => url);
  const model = network && (await readModel(host, network));
  const hash = createHash('sha1').update(JSON.stringify(texts));
  for (const url of network ? [network, ...files] : files) hash.update(readFileSync(url));
  const cached = new URL(`parses-${hash.digest('hex')}.json`, CACHE);
  if (existsSync(cached)) return JSON.parse(readFileSync(cached, 'utf8')) as Sentence[][];
  const steps = [tokenizer, { plugin: neural, model }, lemmatizer];
  const pipeline = await createPipeline(steps, { pack });
  const parses = texts.map((text) => pipeline.analyze(text).sentences);
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(cached, JSON.stringify(parses));
  return parses;
}

function judgeWith(pack: Pack, ruleSet: string, explain: boolean): Promise<Pipeline> {
  const options = { rules: ruleSet, explain };
  return createPipeline(
    [
      polarity,
      { plugin: rules, options },
      { plugin: verdict, options: { ...options, binary: true } },
    ],
    { pack, given: ['tokens', 'words', 'upos', 'feats', 'lemma', 'tree'] },
  );
}

function describeError({ text, sentiment }: Document, gold: string): string {
  const reasons = (sentiment?.why ?? []).map(
    ({ text: words, weight, modifiers = [] }) =>
      `${[...modifiers, words].join('>')} ${weight.toFixed(1)}`,
  );
  return `${gold}: ${text}\n    ${reasons.join(', ')}`;
}

export async function run(parameters: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: parameters,
    allowPositionals: true,
    options: {
      split: { type: 'string', default: 'dev' },
      lang: { type: 'string' },
      parser: { type: 'string' },
      rules: { type: 'string', multiple: true, default: ['default'] },
      sample: { type: 'string', default: 'Infinity' },
      errors: { type: 'string', default: '0' },
    },
  });
  const splits = values.split.split(',') as Split[];
  const errors = Number(values.errors);
  const corpora = positionals.length > 0 ? positionals : CORPORA;
  if (errors > 0 && (splits.includes('test') || corpora.some((name) => name.includes('_sfu')))) {
    throw new EbroError('option', 'errors on test texts are not shown', 'Use train or dev');
  }
  console.log('| Corpus | Rules | Texts | Macro-F1 | Accuracy | Said positive | Are positive |');
  console.log('| --- | --- | ---: | ---: | ---: | ---: | ---: |');
  for (const corpus of corpora) {
    const pack = packNamed(values.lang ?? corpus.split('_')[0]);
    const rows = sampleOf(readPolar(corpus, splits), Number(values.sample));
    const texts = rows.map(({ text }) => text);
    const parses = await parse(texts, pack, packNamed(values.parser ?? pack.id));
    const gold = rows.map(({ label }) => label);
    for (const ruleSet of values.rules) {
      const judge = await judgeWith(pack, ruleSet, errors > 0);
      const documents = parses.map((sentences) => judge.annotate(sentences));
      const system = documents.map(({ sentiment }) => sentiment?.label ?? '');
      const { macroF1, accuracy } = scoreLabels(gold, system);
      const shares = [system, gold].map(
        (labels) => (100 * labels.filter((label) => label === 'positive').length) / rows.length,
      );
      const figures = [macroF1, accuracy, ...shares].map((figure) => figure.toFixed(1));
      console.log(`| ${[corpus, ruleSet, rows.length, ...figures].join(' | ')} |`);
      const wrong = documents.flatMap((document, index) =>
        system[index] === gold[index] ? [] : describeError(document, gold[index]),
      );
      for (const line of wrong.slice(0, errors)) console.error(line);
    }
  }
}
