// `accuracy/taggers [SPLIT] [LANGUAGE…]`: each tagger's UPOS and features on the gold words.
import { bareSentence, sentencesOf } from '@ebro/core';
import { scoreAnnotation } from '@ebro/evaluation';
import { load } from '@ebro/standard';
import { LANGUAGES, readTreebank, TREEBANKS, type Language, type Split } from '../data.ts';
import { packNamed } from '../packs.ts';

const TAGGERS = ['hmm', 'brill', 'neural'] as const;
const OPTIONS = { given: ['tokens', 'words'], layers: ['upos', 'feats'] } as const;

export async function run([split = 'test', ...names]: string[]): Promise<void> {
  const columns = TAGGERS.flatMap((tagger) => [`\`${tagger}\` UPOS`, 'Features']);
  console.log(`| Pack | Treebank | ${columns.join(' | ')} |`);
  console.log(`| --- | --- |${' ---: |'.repeat(columns.length)}`);
  for (const language of names.length > 0 ? (names as Language[]) : LANGUAGES) {
    const gold = sentencesOf(readTreebank(language, split as Split));
    const figures: string[] = [];
    for (const tagger of TAGGERS) {
      const pipeline = await load(packNamed(language), { ...OPTIONS, tagger });
      const { sentences } = pipeline.annotate(gold.map(bareSentence));
      const { upos, feats } = scoreAnnotation(gold, sentences);
      figures.push(upos.toFixed(2), feats.toFixed(2));
    }
    console.log(`| ${language} | ${TREEBANKS[language]} | ${figures.join(' | ')} |`);
  }
}
