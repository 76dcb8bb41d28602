import { sentencesOf } from '@ebro/core';
import { formatRules, type Rule } from '@ebro/reordering';
import type { Options } from '@ebro/standard';
import { LANGUAGES, readTreebank, type Language } from '../data.ts';
import { PACKS } from '../packs.ts';
import { analysisIn, fromText, ONE_WORKER, taggerOnText, taggerOnWords } from './features.ts';
import { timeSpacy } from './peers.ts';
import { EBRO } from './runner.ts';
import type { Sample } from './samples.ts';
import {
  figure,
  printFeature,
  printFeatureHeading,
  printHeading,
  printRow,
  rateOf,
  type Bench,
  type Feature,
} from './table.ts';
import { labelledReviews } from './trainers.ts';

const MANY_RULES = 5000;
/** Basque has this share of a million words. */
const SHORTEST_TEXT = 0.6;
const PACK_ROUNDS = 5;

/** The packs of several languages, and detection, read Spanish. */
function languageFor(pack: string): Language {
  return LANGUAGES.find((one) => one === pack) ?? 'es';
}

export async function languages({ runner, samples, scale }: Bench): Promise<void> {
  printFeatureHeading('Analysis, from raw text to trees and sentiment');
  for (const lang of [...PACKS.map(({ id }) => id), 'auto']) {
    printFeature(runner, analysisIn(lang), await samples.sizes(languageFor(lang), scale));
  }
}

/** Texts of one length, since a longer one spreads the cost of starting and of new words. */
export async function packs({ runner, samples, scale }: Bench): Promise<void> {
  const ids = PACKS.map(({ id }) => id);
  const texts: Sample[] = [];
  for (const id of ids) texts.push(await samples.text(languageFor(id), scale * SHORTEST_TEXT));
  const commands = ids.map((id, at) => [...EBRO, ...analysisIn(id).command(texts[at])]);
  const rates = runner.medians(commands, PACK_ROUNDS).map((run, at) => rateOf(texts[at], run));
  const title = `Each pack against Spanish: \`ebro analyze\` on ${figure(texts[0].words)} words`;
  printHeading(title, ['Pack'], ['Words/s', '× Spanish']);
  ids.forEach((id, at) => {
    printRow(id, figure(rates[at]), (rates[at] / rates[ids.indexOf('es')]).toFixed(2));
  });
}

export async function taggers(bench: Bench): Promise<void> {
  const { runner, samples, scale } = bench;
  const sizes = await samples.sizes('es', scale);
  const { rate } = await timeSpacy(bench, 'spacy-tags');
  printFeatureHeading('Taggers', rate === undefined ? undefined : 'spaCy with no parser');
  for (const tagger of ['hmm', 'brill', 'neural'] as const) {
    printFeature(runner, taggerOnText(tagger), sizes, rate);
    const name = `${tagger}, split words to tags`;
    printFeature(runner, { name, library: (sample) => taggerOnWords(tagger, sample) }, sizes);
  }
}

export async function sentiment({ runner, samples, scale }: Bench): Promise<void> {
  const sizes = await samples.sizes('es', scale);
  const model = runner.path('classifier.safetensors');
  const reviews = labelledReviews(runner, scale);
  runner.command('train', 'sentiment', '--lang', 'es', '--train', reviews, '--out', model);
  const command = ['sentiment', '--to', 'jsonl'];
  const options: Options = { layers: ['sentiment'] };
  printFeatureHeading('Sentiment, from raw text');
  printFeature(runner, fromText('rules', 'es', command, { options }), sizes);
  printFeature(runner, fromText('classifier', 'es', command, { options, model }), sizes);
}

/** Rules that reverse sequences of three to five tags, taken from a treebank so that they match. */
function manyRules(): Rule[] {
  const words = sentencesOf(readTreebank('es', 'dev')).flatMap((sentence) => sentence.words);
  const tags = words.flatMap(({ upos }) => upos ?? []);
  const patterns = new Set(tags.map((_, at) => tags.slice(at, at + 3 + (at % 3)).join(' ')));
  return [...patterns].slice(0, MANY_RULES).map((text) => {
    const pattern = text.split(' ');
    return { pattern, permutation: [...pattern.keys()].reverse() };
  });
}

function reorderingBy(name: string, order: string): Feature {
  const options: Options = {
    given: ['tokens', 'words', 'upos', 'feats'],
    layers: ['order'],
    settings: { reordering: { order } },
  };
  const flags = ['--lang', 'es', '--order', order, ...ONE_WORKER];
  return {
    name,
    library: (sample) => ({
      kind: 'annotate',
      file: sample.file('conllu'),
      packs: ['es'],
      options,
    }),
    command: (sample) => ['reorder', sample.file('conllu'), ...flags],
  };
}

export async function reordering({ runner, samples, scale }: Bench): Promise<void> {
  const sizes = await samples.sizes('es', scale);
  const file = runner.write('rules.yaml', formatRules(manyRules()));
  printFeatureHeading('Reordering tagged words');
  printFeature(runner, reorderingBy("Crego's 15 rules", 'crego'), sizes);
  printFeature(runner, reorderingBy('5,000 rules', file), sizes);
}
