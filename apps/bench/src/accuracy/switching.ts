// `accuracy/switching [SPLIT]`: the es-en pack's tags and word languages from gold words, and its
// sentiment from raw text beside that of the Spanish and the English pack.
import { bareSentence, sentencesOf } from '@ebro/core';
import { scoreLabels, scoreSwitching } from '@ebro/evaluation';
import { load } from '@ebro/standard';
import { readSpanglish } from '../corpora/code-switching.ts';
import { readLabelled, type Split } from '../data.ts';
import { packNamed } from '../packs.ts';
import { printHeading, printRow } from '../speed/table.ts';

const SUBSETS = [
  ['all', 'all'],
  ['mixed', 'in mixed sentences'],
  ['switchPoints', 'at switch points'],
] as const;

async function printWords(split: Split): Promise<void> {
  const tagger = await load(packNamed('es-en'), {
    layers: ['upos', 'wordLang'],
    given: ['tokens', 'words'],
  });
  printHeading(`Gold words, ${split}`, ['Corpus', 'Words'], ['Count', 'Tags', 'Language']);
  for (const corpus of ['es-en_bangor', 'es-en_lince-lid'] as const) {
    const gold = sentencesOf(readSpanglish(corpus, split));
    const system = tagger.annotate(gold.map(bareSentence)).sentences;
    const scores = scoreSwitching(gold, system, { column: 'upos', languages: ['es', 'en'] });
    for (const [subset, name] of SUBSETS) {
      const { words, tags, language } = scores[subset];
      const tagged = gold[0].words[0].upos === undefined ? '' : tags.toFixed(2);
      printRow(corpus, name, String(words), tagged, language.toFixed(2));
    }
  }
}

async function printSentiment(split: Split): Promise<void> {
  const rows = readLabelled('es-en_sentimix', split).filter(({ label }) => label !== 'neutral');
  const gold = rows.map(({ label }) => label);
  printHeading(`es-en_sentimix, ${split}`, ['Pack'], ['Binary macro-F1', 'Accuracy']);
  for (const id of ['es-en', 'es', 'en']) {
    const judge = await load(packNamed(id), { binary: true });
    const documents = [...judge.analyzeAll(rows.map(({ text }) => text))];
    const system = documents.map(({ sentiment }) => sentiment?.label ?? '');
    const { macroF1, accuracy } = scoreLabels(gold, system);
    printRow(id, macroF1.toFixed(1), accuracy.toFixed(1));
  }
}

export async function run([split = 'dev']: string[]): Promise<void> {
  await printWords(split as Split);
  await printSentiment(split as Split);
}
