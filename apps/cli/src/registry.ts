import type { Command } from 'commander';

interface Entry {
  summary: string;
  /** `define` gives the command its arguments, options and action. */
  load(): Promise<{ define(command: Command): void }>;
}

/** In the order of `ebro --help`. Only the command that runs is loaded. */
export const COMMANDS: Record<string, Entry> = {
  analyze: {
    summary: 'words, tags, lemmas, trees and sentiment',
    load: () => import('./commands/analyze.ts'),
  },
  tag: {
    summary: 'words, tags and lemmas',
    load: () => import('./commands/tag.ts'),
  },
  sentiment: {
    summary: 'one result for each document',
    load: () => import('./commands/sentiment.ts'),
  },
  reorder: {
    summary: 'reorder words by tag patterns',
    load: () => import('./commands/reorder.ts'),
  },
  train: {
    summary: 'train a tagger, parser, classifier or any plugin',
    load: () => import('./commands/train.ts'),
  },
  eval: {
    summary: 'score annotation or labels against a gold file',
    load: () => import('./commands/eval.ts'),
  },
  compare: {
    summary: 'run a study of several taggers and write its report',
    load: () => import('./commands/compare.ts'),
  },
  convert: {
    summary: "change a corpus's format or tagset, or a table's format",
    load: () => import('./commands/convert.ts'),
  },
  morph: {
    summary: "a word's readings, with lemmas and features",
    load: () => import('./commands/morph.ts'),
  },
  lexicon: {
    summary: 'build, merge, translate and describe polarity lexica',
    load: () => import('./commands/lexicon.ts'),
  },
  vectors: {
    summary: 'list neighbours and align word vectors',
    load: () => import('./commands/vectors.ts'),
  },
  packs: {
    summary: 'list the language packs with their licences',
    load: () => import('./commands/packs.ts'),
  },
  pack: {
    summary: 'scaffold, check and train a language pack',
    load: () => import('./commands/pack.ts'),
  },
};
