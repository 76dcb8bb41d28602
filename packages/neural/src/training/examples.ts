import { EbroError, type Document, type Word } from '@ebro/core';
import { FIELDS, type Layout, type TagHeadLayout } from '../layout.ts';
import type { TrainingOptions } from './options.ts';

export interface Example {
  words: readonly Word[];
  corpus: string;
  /** A word with no features looks like one that lacks the layer, so the corpus decides. */
  hasFeats: boolean;
}

export function examplesOf(documents: readonly Document[]): Example[] {
  const withFeats = new Set<string>();
  for (const { corpus = '', sentences } of documents) {
    if (sentences.some(({ words }) => words.some((word) => word.feats))) withFeats.add(corpus);
  }
  return documents.flatMap(({ corpus = '', sentences }) =>
    sentences.map(({ words }) => ({ words, corpus, hasFeats: withFeats.has(corpus) })),
  );
}

export function corporaOf(examples: readonly Example[]): string[] {
  return [...new Set(examples.map(({ corpus }) => corpus))];
}

function valuesOf(examples: readonly Example[], of: (word: Word) => string | undefined): string[] {
  const values = new Set<string | undefined>();
  for (const { words } of examples) for (const word of words) values.add(of(word));
  return [...values].filter((value) => value !== undefined).sort();
}

function tagHeads(examples: readonly Example[], options: TrainingOptions): TagHeadLayout[] {
  const { column, crf, separateHeads } = options;
  const layer = column ?? 'upos';
  return (separateHeads ? corporaOf(examples) : [undefined]).map((corpus, index) => {
    const own = examples.filter((example) => corpus === undefined || example.corpus === corpus);
    const labels = valuesOf(own, (word) => word[FIELDS[layer]]);
    const withFeats = column ? [] : own.filter(({ hasFeats }) => hasFeats);
    const bundlesOf = (label: string): string[] =>
      valuesOf(withFeats, (word) => (word.upos === label ? (word.feats ?? '') : undefined));
    const bundles = withFeats.length > 0 ? labels.map(bundlesOf) : undefined;
    return { name: `tags.${index}`, layer, corpus, labels, crf, bundles };
  });
}

/** The heads that the data can teach, each with its labels. */
export function outputsFor(
  examples: readonly Example[],
  options: TrainingOptions,
): Pick<Layout, 'heads' | 'parser'> {
  const { crf, arcWidth, labelWidth } = options;
  const languages = options.wordLang ? valuesOf(examples, (word) => word.lang) : [];
  const heads = tagHeads(examples, options).filter(({ labels }) => labels.length > 0);
  if (languages.length > 1) {
    heads.push({ name: 'languages', layer: 'wordLang', labels: languages, crf });
  }
  const relations = valuesOf(examples, (word) => (word.head ? word.deprel : undefined));
  const parser = options.tree && relations.length > 0;
  if (heads.length === 0 && !parser) {
    const reason = `the training data has no ${options.column ?? 'upos'} tags, trees or languages`;
    throw new EbroError('training', reason, 'Check its format, and --column');
  }
  return { heads, parser: parser ? { arcWidth, labelWidth, relations } : undefined };
}
