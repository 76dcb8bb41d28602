import { sentencesOf, type Layer, type Model, type Reading, type Stage } from '@ebro/core';
import { perWordType, TagInventory } from '@ebro/lexica';
import * as z from 'zod';
import { Emissions, type Analyze } from './emissions.ts';
import { greedy, posteriors, unpack, viterbi, type Choice } from './lattice.ts';
import type { HmmConfig } from './model.ts';
import { createTransition } from './transitions.ts';

export const taggingOptions = z.strictObject({
  decoder: z.enum(['viterbi', 'greedy']).default('viterbi'),
  /** Above 1, each word also gets that many likeliest tags, with their probabilities. */
  best: z.int().positive().default(1),
  /** Viterbi gives up a path that falls below this share of the best one. With 0 it is exact. */
  beam: z.number().min(0).max(1).default(0.002),
});

export function createStage(
  model: Model<HmmConfig>,
  { decoder, best, beam }: z.infer<typeof taggingOptions>,
  writes: ReadonlySet<Layer>,
  analyze?: Analyze,
): Stage {
  const inventory = new TagInventory(model.config.tags, model.config.column);
  const emissions = new Emissions(model, inventory, analyze);
  const choicesOf = perWordType((form, initial, listed) =>
    emissions.choices(form, initial, listed),
  );
  const transition = createTransition(model);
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
        const tags =
          decoder === 'greedy'
            ? greedy(lattice.map(unpack), transition)
            : viterbi(lattice, transition, beam);
        for (let i = 0; i < words.length; i++) write(words[i], tags[i]);
        if (best === 1) continue;
        const unpacked = lattice.map(unpack);
        posteriors(unpacked, transition).forEach((probabilities, i) => {
          words[i].alternatives = rank(unpacked[i], probabilities);
        });
      }
    },
  };
}
