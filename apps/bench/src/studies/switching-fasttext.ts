// `studies/switching-fasttext`: one small tagger on our vectors and on those of `fasttext skipgram`,
// which must be installed. Both learn from the same text with the same settings.
import { printHeading, printRow } from '../speed/table.ts';
import { HINDI, SMALL_NETWORK } from './switching-conditions.ts';
import { spread } from './switching-report.ts';
import { runSeeds } from './switching-trial.ts';
import type { VectorRecipe } from './switching-vectors.ts';

const VECTORS: Record<string, VectorRecipe[]> = {
  none: [],
  Ebro: [{ kind: 'subword', texts: ['hi-en'] }],
  fastText: [{ kind: 'fasttext', texts: ['hi-en'] }],
};

export async function run(): Promise<void> {
  const options = { ...SMALL_NETWORK, wordLang: true, passes: HINDI.passes };
  printHeading(`${HINDI.title} test`, ['Vectors'], ['Tags', 'Of unknown words', 'Language']);
  for (const [name, vectors] of Object.entries(VECTORS)) {
    const trial = { corpora: [HINDI.corpus], vectors, options };
    const scores = (await runSeeds(trial, HINDI.seeds, HINDI.corpus)).map(({ test }) => test);
    printRow(
      name,
      spread(scores.map(({ all }) => all.tags)),
      spread(scores.map(({ unknown }) => unknown?.tags ?? NaN)),
      spread(scores.map(({ all }) => all.language)),
    );
  }
}
