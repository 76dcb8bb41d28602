// `studies/alignment [SEED]`: precision at 1 from English to Spanish, on the split of Conneau et al.
// (2017): the dictionary's first 5,000 English words to train on, and the next 1,500 to test.
import { alignVectors, scoreAlignment, type AlignmentOptions } from '@ebro/embeddings';
import { readLines } from '../data.ts';
import { readVectors } from '../vectors.ts';

const TRAIN_WORDS = 5000;
const TEST_WORDS = 1500;

export async function run([seed = '1']: string[]): Promise<void> {
  const pairs = readLines('dictionaries/muse/en-es.tsv.gz').map(
    (line) => line.split('\t') as [string, string],
  );
  const words = [...new Set(pairs.map(([word]) => word))];
  const [dictionary, test] = [
    new Set(words.slice(0, TRAIN_WORDS)),
    new Set(words.slice(TRAIN_WORDS, TRAIN_WORDS + TEST_WORDS)),
  ].map((part) => pairs.filter(([word]) => part.has(word)));
  const routes: Record<string, AlignmentOptions> = {
    'Supervised Procrustes': { dictionary },
    'Unsupervised: words spelled alike, refined': { start: 'spelling' },
    'Unsupervised: similarity start, refined': { start: 'similarity', seed: Number(seed) },
  };
  const [english, spanish] = [readVectors('en'), readVectors('es')];
  console.log(
    '| Route | Test words | Precision at 1 | CPU seconds |\n| --- | ---: | ---: | ---: |',
  );
  for (const [route, options] of Object.entries(routes)) {
    const before = process.cpuUsage();
    const alignment = await alignVectors(english, spanish, options);
    const seconds = process.cpuUsage(before).user / 1e6;
    const { words: count, precision } = await scoreAlignment(alignment, test);
    console.log(`| ${route} | ${count} | ${precision.toFixed(1)} | ${seconds.toFixed(1)} |`);
  }
}
