// `studies/reordering-rules [TAGGER]`: the rules that each criterion of Atrio (2018) leaves, and
// whether each set brings Spanish word order closer to English.
import { existsSync, readFileSync } from 'node:fs';
import { createPipeline, createSentence, hashText, sentencesOf, type Sentence } from '@ebro/core';
import {
  formatRules,
  induceRules,
  kendallTau,
  reordering,
  type InductionOptions,
  type Link,
} from '@ebro/reordering';
import { load } from '@ebro/standard';
import { cachePath, writeCache } from '../cache.ts';
import { readLines } from '../data.ts';
import { packNamed } from '../packs.ts';

/** The thesis takes as many from each corpus. Europarl stands in for its CoStEP edition. */
const PAIRS = 4000;
const CORPORA = { EUR: 'europarl', TAT: 'tatoeba' };
const CRITERIA: InductionOptions[] = [{ maxPercentile: 100, maxGap: 100 }, { maxGap: 100 }, {}];
const THESIS = { EUR: [27_401, 13_904, 5195], TAT: [6607, 3212, 1254] };
const COLUMNS = ['en', 'es'];

type Induced = keyof typeof CORPORA;
type Tagger = 'neural' | 'hmm' | 'brill';

async function tagCorpus(name: Induced, tagger: Tagger): Promise<[Sentence[], Sentence[]]> {
  const lines = readLines(`parallel/${CORPORA[name]}/en-es.tsv.gz`).slice(0, PAIRS);
  const tagColumn = async (language: string): Promise<Sentence[]> => {
    const pipeline = await load(packNamed(language), { tagger, layers: ['upos'] });
    const column = COLUMNS.indexOf(language);
    return sentencesOf(lines.map((line) => pipeline.analyze(line.split('\t')[column])));
  };
  return [await tagColumn('es'), await tagColumn('en')];
}

/** The path of a rule file for the plugin's option `order`. New taggers give a new file. */
export async function inducedRuleFile(name: Induced, tagger: Tagger = 'neural'): Promise<string> {
  const models = COLUMNS.map((language) =>
    readFileSync(packNamed(language).locate(`${tagger}.safetensors`), 'latin1'),
  );
  const file = `${name}-${hashText(models.join('')).toString(16)}.yaml`;
  if (!existsSync(cachePath(file))) {
    writeCache(file, formatRules(induceRules(...(await tagCorpus(name, tagger)))));
  }
  return cachePath(file);
}

async function reportCriteria(tagger: Tagger): Promise<void> {
  console.log('| Set | Criterion | 2 tags | 3 | 4 | 5 | Rules | Thesis |');
  console.log(`| --- |${' ---: |'.repeat(7)}`);
  for (const name of Object.keys(CORPORA) as Induced[]) {
    const corpus = await tagCorpus(name, tagger);
    CRITERIA.forEach((options, index) => {
      const lengths = induceRules(...corpus, options).map(({ pattern }) => pattern.length);
      const counts = [2, 3, 4, 5].map((n) => lengths.filter((length) => length === n).length);
      const cells = [name, index + 1, ...counts, lengths.length, THESIS[name][index]];
      console.log(`| ${cells.join(' | ')} |`);
    });
  }
}

/** The Spanish side keeps the corpus's tokens, to which the links refer. */
async function readAligned(tagger: Tagger): Promise<{ sentence: Sentence; links: Link[] }[]> {
  const given = ['tokens', 'words'] as const;
  const pipeline = await load(packNamed('es'), { tagger, given, layers: ['upos'] });
  return readLines('parallel/europarl/en-es.aligned.tsv.gz').map((line) => {
    const [, spanish, links] = line.split('\t');
    return {
      sentence: pipeline.annotate([createSentence(spanish.split(' '))]).sentences[0],
      links: [...links.matchAll(/(\d+)-(\d+)/g)].map(([, en, es]) => [Number(es), Number(en)]),
    };
  });
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

async function reportTau(tagger: Tagger): Promise<void> {
  const pairs = (await readAligned(tagger)).filter(({ links }) => kendallTau(links) !== undefined);
  const taus = (): number[] =>
    pairs.map(({ sentence, links }) => kendallTau(links, sentence.order) ?? 0);
  const original = taus();
  const orders = {
    ONE: 'one',
    CREGO: 'crego',
    TAT: await inducedRuleFile('TAT', tagger),
    EUR: await inducedRuleFile('EUR', tagger),
    RANDOM: 'random',
  };
  console.log(`\n| Order | Mean tau of ${pairs.length} pairs | Change (95%) | Closer | Further |`);
  console.log(`| --- |${' ---: |'.repeat(4)}\n| Original | ${mean(original).toFixed(3)} | | | |`);
  for (const [name, order] of Object.entries(orders)) {
    const steps = [{ plugin: reordering, options: { order } }];
    const pipeline = await createPipeline(steps, { given: ['words', 'upos'] });
    pipeline.annotate(pairs.map(({ sentence }) => sentence));
    const changes = taus().map((tau, index) => tau - original[index]);
    const change = mean(changes);
    const margin =
      1.96 * Math.sqrt(mean(changes.map((c) => (c - change) ** 2)) / (pairs.length - 1));
    const cells = [
      name,
      mean(taus()).toFixed(3),
      `${change.toFixed(3)} ± ${margin.toFixed(3)}`,
      changes.filter((one) => one > 0).length,
      changes.filter((one) => one < 0).length,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

export async function run([tagger = 'neural']: Tagger[]): Promise<void> {
  await reportCriteria(tagger);
  await reportTau(tagger);
}
