import type { Layer } from '@ebro/core';
import type { BuiltInName } from '@ebro/standard';

export const EXAMPLES_FILE = 'examples.yaml';

export interface ModelFile {
  plugin: BuiltInName;
  file: string;
  /** The layers that a treebank must have to train it. */
  learns: readonly Layer[];
  /** The pack's file without which it has no use. */
  needs?: string;
}

/** In the order of training, quickest first. */
export const MODEL_FILES: readonly ModelFile[] = [
  { plugin: 'profile', file: 'profile.safetensors', learns: [] },
  { plugin: 'tokenizer', file: 'tokenizer.safetensors', learns: [] },
  { plugin: 'hmm', file: 'hmm.safetensors', learns: ['upos'] },
  { plugin: 'brill', file: 'brill.safetensors', learns: ['upos'] },
  {
    plugin: 'analyzer',
    file: 'morphology.safetensors',
    learns: ['upos', 'lemma'],
    needs: 'morphology.yaml',
  },
  { plugin: 'lemmatizer', file: 'lemmatizer.safetensors', learns: ['upos', 'lemma'] },
  { plugin: 'neural', file: 'neural.safetensors', learns: ['upos', 'tree'] },
];

/** The plugin that reads each file with a conventional name. */
export const READERS = new Map<string, BuiltInName>([
  ...MODEL_FILES.map(({ file, plugin }) => [file, plugin] as const),
  ['classifier.safetensors', 'classifier'],
  ['lemmas.tsv', 'lemmatizer'],
  ['morphology.yaml', 'analyzer'],
  ['polarity.tsv', 'polarity'],
  ['recognizers.yaml', 'recognizer'],
  ['rules.yaml', 'rules'],
  ['tokenizer.yaml', 'tokenizer'],
]);
