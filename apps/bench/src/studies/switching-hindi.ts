// `studies/switching-hindi [SEEDS]`: the best Hindi-English tagger that this data gives.
import { printHeading, printRow } from '../speed/table.ts';
import { spread } from './switching-report.ts';
import { runSeeds, type Trial } from './switching-trial.ts';

/** The trees are an extra task, and each pass takes a fresh twentieth of the English treebank. */
const RECIPE: Omit<Trial, 'seed'> = {
  corpora: ['hindi'],
  support: ['ewt'],
  vectors: [
    { kind: 'subword', texts: ['hi-en'], options: { dimensions: 96, epochs: 10, minCount: 2 } },
    { kind: 'subword', texts: ['hi-en'], options: { window: 10, sample: 1e-4 } },
    { kind: 'pretrained', language: 'en' },
  ],
  options: {
    column: 'upos',
    crf: true,
    noise: false,
    shares: { ewt: 0.05 },
    size: 48,
    arcWidth: 32,
    labelWidth: 32,
    sparsity: 0,
    rate: 0.01,
    decay: 0.2,
    dropout: 0.3,
    inputDropout: 0.35,
  },
};

export async function run([seeds = '3']: string[]): Promise<void> {
  const outcomes = await runSeeds(RECIPE, Number(seeds), 'hindi');
  printHeading('hi-en_ud', ['Split'], ['Tags', 'Language']);
  for (const split of ['dev', 'test'] as const) {
    const scores = outcomes.map((outcome) => outcome[split].all);
    printRow(
      split,
      spread(scores.map(({ tags }) => tags)),
      spread(scores.map(({ language }) => language)),
    );
  }
}
