// Sentence and word F1 from raw text: `accuracy/tokenizer [dev|test]`.
import { createPipeline, lineage, sentencesOf } from '@ebro/core';
import type { Document, Pack, Pipeline } from '@ebro/core';
import { scoreAnnotation } from '@ebro/evaluation';
import { tokenizer } from '@ebro/tokenizer';
import { LANGUAGES, readTreebank, type Language } from '../data.ts';
import { PACKS } from '../packs.ts';

export function languagesOf(pack: Pack): Language[] {
  return LANGUAGES.filter((language) => lineage(pack).some(({ id }) => id === language));
}

export function scoreSegmentation(pipeline: Pipeline, gold: Document[]): Record<string, number> {
  const system = gold.map(({ text }) => pipeline.analyze(text));
  const { sentences, words } = scoreAnnotation(sentencesOf(gold), sentencesOf(system));
  return { sentences: Number(sentences.toFixed(2)), words: Number(words.toFixed(2)) };
}

export async function run([split]: string[]): Promise<void> {
  console.log('| Pack | Treebank | Sentences | Words |\n| --- | --- | ---: | ---: |');
  for (const pack of PACKS) {
    const pipeline = await createPipeline([tokenizer], { pack });
    for (const language of languagesOf(pack)) {
      const gold = readTreebank(language, split === 'dev' ? 'dev' : 'test');
      const { sentences, words } = scoreSegmentation(pipeline, gold);
      console.log(`| ${pack.id} | ${language} | ${sentences.toFixed(2)} | ${words.toFixed(2)} |`);
    }
  }
}
