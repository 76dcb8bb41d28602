// Tables 1 to 5 of Vilares, Garcia, Alonso and Gómez-Rodríguez (2017), on the paper's lexica:
//   studies/sisa [LANGUAGE…] [--parser PACK]
// The paper's system is `--parser iberian`. By default each language's own pack parses it.
import { equal } from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { createPipeline, createSentence, type Pack, type Pipeline } from '@ebro/core';
import { scoreLabels } from '@ebro/evaluation';
import { describeLexicon, mergeLexica, polarity, type Lexicon } from '@ebro/lexica';
import { rules, verdict } from '@ebro/sentiment-rules';
import { parse } from '../accuracy/sentiment.ts';
import { readLabelled, type Split } from '../data.ts';
import { packNamed } from '../packs.ts';
import { buildLexica, mergeResources, type Lexica, type Resources } from './sisa-lexica.ts';
import * as paper from './sisa-paper.ts';

const PARSED = ['tokens', 'words', 'upos', 'feats', 'lemma', 'tree'] as const;

type AllLexica = Record<string, Lexica>;

interface Result {
  corpus: paper.Corpus;
  gold: string[];
  /** The pack's weight on negative words. */
  weight: number;
  /** Accuracy in each of the paper's settings, without that weight and with it. */
  plain: number[];
  weighted: number[];
}

function lexiconOf(term: string, score: number, upos?: string): Lexicon {
  return { entries: [{ term, score, upos }], affixes: [] };
}

/** The paper's operations, or none. The pack gives only its negators and conjunctions. */
function createJudge(
  pack: Pack,
  { lexicon, boosters }: Resources,
  base: 'sisa' | 'none',
  negative = 1,
): Promise<Pipeline> {
  const values = Object.fromEntries(boosters.entries.map(({ term, score }) => [term, score]));
  const when = [{ list: 'sfu', upos: ['ADV', 'ADJ'], deprel: ['advmod', 'amod', 'nmod'] }];
  const boosting = { lists: { sfu: values }, rules: { intensification: { when } } };
  const source = JSON.stringify({
    version: 1,
    base,
    weights: { negative },
    ...(base === 'sisa' && boosting),
  });
  const steps = [
    { plugin: polarity, options: { entries: lexicon.entries, only: true } },
    { plugin: rules, options: { source } },
    { plugin: verdict, options: { source, binary: true } },
  ];
  return createPipeline(steps, { pack, given: PARSED });
}

/** What the pack's default rules make of a lone word that scores −1. */
async function negativeWeightOf(pack: Pack): Promise<number> {
  const options = { entries: lexiconOf('x', -1).entries, only: true };
  const judge = await createPipeline([{ plugin: polarity, options }, rules], {
    pack,
    given: PARSED,
  });
  const sentence = createSentence(['x']);
  sentence.words[0].head = 0;
  judge.annotate([sentence]);
  return -Number(sentence.opinion?.raw);
}

async function evaluate(
  corpus: paper.Corpus,
  single: Resources,
  merged: Resources,
  parser: Pack,
): Promise<Result> {
  const splits: Split[] = corpus.published ? ['train', 'dev', 'test'] : ['test'];
  const rows = splits
    .flatMap((split) => readLabelled(corpus.name, split))
    .filter(({ label }) => label !== 'neutral');
  const gold = rows.map(({ label }) => label);
  const texts = rows.map(({ text }) => text);
  const parses = await parse(texts, parser, parser);
  const own = packNamed(corpus.language);
  const systems = [[own, single] as const, [packNamed('iberian'), merged] as const];
  const accuracies = async (negative: number): Promise<number[]> => {
    const found: number[] = [];
    for (const [pack, resources] of systems) {
      for (const base of ['none', 'sisa'] as const) {
        const judge = await createJudge(pack, resources, base, negative);
        const labels = parses.map((sentences) => judge.annotate(sentences).sentiment?.label ?? '');
        found.push(scoreLabels(gold, labels).accuracy);
      }
    }
    return found;
  };
  const weight = await negativeWeightOf(own);
  return { corpus, gold, weight, plain: await accuracies(1), weighted: await accuracies(weight) };
}

/** Fails unless the lexica and the operations give the paper's worked examples. */
async function checkValues({ es, ca, gl }: AllLexica, parser: Pack): Promise<string[][]> {
  const adjective = ({ entries }: Lexicon, word: string): number | undefined =>
    entries.find(({ term, upos }) => term === word && upos === 'ADJ')?.score;
  const scoreOf = async (text: string, lexicon: Lexicon): Promise<number | undefined> => {
    const [sentences] = await parse([text], parser, parser);
    const judge = await createJudge(packNamed('es'), { ...es, lexicon }, 'sisa');
    return judge.annotate(sentences).sentiment?.raw;
  };
  // The paper's Portuguese value comes from a linguist's review, so it is given.
  const iberian = mergeLexica([es.lexicon, gl.lexicon, lexiconOf('espantoso', 5, 'ADJ')]);
  const checks: [name: string, published: string, ours?: number][] = [
    ['abandonat, ca', '-2.4375', adjective(ca.lexicon, 'abandonat')],
    ['espantoso, es', '-4.1075', adjective(es.lexicon, 'espantoso')],
    ['espantoso, gl', '-3.125', adjective(gl.lexicon, 'espantoso')],
    [
      "espantoso, those two merged with the paper's 5 in pt",
      '-0.7',
      adjective(iberian, 'espantoso'),
    ],
    ['muy grande, from 1.87', '2.34', await scoreOf('Es muy grande.', lexiconOf('grande', 1.87))],
    ['no es bonito, from 3.5', '-0.5', await scoreOf('No es bonito.', lexiconOf('bonito', 3.5))],
  ];
  return checks.map(([name, published, ours = NaN]) => {
    const rounded = ours.toFixed(published.split('.')[1].length);
    equal(rounded, published, `${name}: ${ours}, where the paper has ${published}`);
    return [name, ours.toFixed(4), published];
  });
}

function printTable(title: string, header: string[], rows: readonly string[][]): void {
  const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`### ${title}\n\n${lines.join('\n')}\n`);
}

function beside(ours: number, theirs: number | undefined, digits: number): string {
  return ours.toFixed(digits) + (theirs === undefined ? '' : ` (${theirs.toFixed(digits)})`);
}

function printSizes(title: string, sizes: paper.Sizes, of: (id: string) => Lexicon): void {
  const columns = Object.entries(sizes).map(([id, theirs]) => {
    const counts = new Map(Object.entries(describeLexicon(of(id)).upos));
    return paper.TAGS.map((tag, index) => beside(counts.get(tag) ?? 0, theirs[index], 0));
  });
  const rows = paper.TAGS.map((tag, index) => [tag, ...columns.map((column) => column[index])]);
  printTable(title, ['Tag', ...Object.keys(sizes)], rows);
}

function gains([single, singleRuled, merged, mergedRuled]: readonly number[]): number[] {
  return [singleRuled - single, mergedRuled - merged, merged - single, mergedRuled - singleRuled];
}

function printResults(results: readonly Result[]): void {
  const rowsOf = (view: (figures: readonly number[]) => readonly number[]): string[][] =>
    results.flatMap(({ corpus: { name, published }, weight, plain, weighted }) => {
      const theirs = published && view(published);
      const cells = (ours: number[]): string[] =>
        view(ours).map((figure, index) => beside(figure, theirs?.[index], 2));
      return [
        [name, '1', ...cells(plain)],
        [name, String(weight), ...cells(weighted)],
      ];
    });
  const corpora = results.map(({ corpus: { name, standing }, gold }) => {
    const positive = gold.filter((label) => label === 'positive').length;
    return [name, String(gold.length), ((100 * positive) / gold.length).toFixed(1), standing];
  });
  const lead = ['Corpus', 'Negative weight'];
  const impacts = ['O (SL)', 'O (ML)', 'ML (−O)', 'ML (+O)'];
  printTable('Corpora', ['Corpus', 'Texts', '% positive', "Beside the paper's"], corpora);
  printTable(
    'Table 4: accuracy',
    [...lead, ...paper.SETTINGS],
    rowsOf((figures) => figures),
  );
  printTable('Table 5: gain from operations and merging', [...lead, ...impacts], rowsOf(gains));
}

export async function run(parameters: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args: parameters,
    allowPositionals: true,
    options: { parser: { type: 'string' } },
  });
  const asked = positionals.map((id) => packNamed(id).id);
  const parserFor = (language: string): Pack => packNamed(values.parser ?? language);
  const built: [string, Lexica][] = [];
  for (const language of paper.IBERIAN) built.push([language, await buildLexica(language)]);
  const lexica = Object.fromEntries(built);
  const merged = mergeResources(Object.values(lexica));
  const empty = mergeLexica([]);

  console.log(`The paper's figures are in brackets. Parser: ${values.parser ?? "each pack's"}.\n`);
  printSizes('Table 1: the SFU lexica', paper.SFU_SIZES, (id) => lexica[id].sfu);
  printSizes('Table 2: ML-SentiCon', paper.SENTICON_SIZES, (id) => lexica[id].senticon ?? empty);
  printSizes('Table 3: the final lexica', paper.FINAL_SIZES, (id) =>
    id === 'iberian' ? merged.lexicon : lexica[id].lexicon,
  );
  const checks = await checkValues(lexica, parserFor('es'));
  printTable('Check values', ['Example', 'Ours', 'Paper'], checks);
  const results: Result[] = [];
  for (const corpus of paper.CORPORA) {
    const { language } = corpus;
    if (asked.length > 0 && !asked.includes(language)) continue;
    results.push(await evaluate(corpus, lexica[language], merged, parserFor(language)));
  }
  printResults(results);
}
