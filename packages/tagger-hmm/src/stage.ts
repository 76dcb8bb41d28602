import { sentencesOf, type Layer, type Model, type Reading, type Stage } from '@ebro/core';
import { perWordType, TagInventory } from '@ebro/lexica';
import * as z from 'zod';
import { Emissions } from './emissions.ts';
import { greedy, posteriors, viterbi, type Choice } from './lattice.ts';
import type { HmmConfig } from './model.ts';
import { createTransition } from './transitions.ts';

export const taggingOptions = z.strictObject({
  decoder: z.enum(['viterbi', 'greedy']).default('viterbi'),
  /** Above 1, each word also gets that many likeliest tags, with their probabilities. */
  best: z.int().positive().default(1),
});

export function createStage(
  model: Model<HmmConfig>,
  { decoder, best }: z.infer<typeof taggingOptions>,
  writes: ReadonlySet<Layer>,
): Stage {
  const inventory = new TagInventory(model.config.tags, model.config.column);
  const emissions = new Emissions(model, inventory);
  const choicesOf = perWordType((form, initial, listed) =>
    emissions.choices(form, initial, listed),
  );
  const transition = createTransition(model);
  const decode = decoder === 'greedy' ? greedy : viterbi;
  const write = inventory.writer(writes);

  const rank = (choices: readonly Choice[], probabilities: readonly number[]): Reading[] =>
    choices
      .map(({ tag }, i) => ({ probability: probabilities[i], ...inventory.readings[tag] }))
      .sort((a, b) => b.probability - a.probability)
      .slice(0, best);

  return {
    provides: inventory.layers,
    process(passages) {
      for (const { words } of sentencesOf(passages)) {
        const lattice = words.map((_, index) => choicesOf(words, index));
        const tags = decode(lattice, transition);
        for (let i = 0; i < words.length; i++) write(words[i], tags[i]);
        if (best === 1) continue;
        posteriors(lattice, transition).forEach((probabilities, i) => {
          words[i].alternatives = rank(lattice[i], probabilities);
        });
      }
    },
  };
}
