import {
  ABSENT,
  createRandom,
  EbroError,
  shuffled,
  vectorRows,
  type KeyTable,
  type Random,
  type TrainingJob,
} from '@ebro/core';
import { corporaOf, type Example } from './examples.ts';
import { fragmentOf } from './fragments.ts';
import { Inflections } from './inflections.ts';
import { addNoise } from './noise.ts';
import type { TrainingOptions } from './options.ts';

const FRAGMENT_RATE = 0.4;

/** Draws one pass's examples: each corpus at its share, with fresh noise. */
export type Sampler = (random: Random) => Example[];

export function createSampler(
  examples: readonly Example[],
  vectorIndexes: readonly KeyTable[],
  { options, forms = [], seed }: TrainingJob<TrainingOptions>,
): Sampler {
  const names = corporaOf(examples);
  const shares = new Map(Object.entries(options.shares));
  for (const name of shares.keys()) {
    if (names.includes(name)) continue;
    const remedy = `Name one of ${names.map((known) => `"${known}"`).join(', ')}`;
    throw new EbroError('option', `neural.shares: there is no corpus "${name}"`, remedy);
  }
  const hasVector = (form: string): boolean =>
    vectorIndexes.length === 0 || vectorRows(vectorIndexes, form).some((row) => row !== ABSENT);
  const corpora = names.map((name) => {
    const own = examples.filter(({ corpus, words }) => corpus === name && words.length > 0);
    const ownForms = forms.filter(({ corpus = name }) => corpus === name);
    const inflections = new Inflections(ownForms, own, hasVector, createRandom(seed, name));
    return { own, inflections, share: shares.get(name) ?? 1 };
  });

  return (random) => {
    const drawn: Example[] = [];
    for (const { own, inflections, share } of corpora) {
      const order = shuffled(own, random);
      for (let i = 0; i < own.length * share; i++) {
        const example = order[i % own.length];
        if (!options.noise) {
          drawn.push(example);
          continue;
        }
        const fragment = random() < FRAGMENT_RATE && fragmentOf(example.words, inflections, random);
        for (const words of fragment ? [example.words, fragment] : [example.words]) {
          drawn.push({
            ...example,
            words: addNoise(inflections.substitute(words, random), random),
          });
        }
      }
    }
    return shuffled(drawn, random);
  };
}
