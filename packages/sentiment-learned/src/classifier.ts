import {
  definePlugin,
  requireModel,
  type Model,
  type Passage,
  type Sentiment,
  type Trainer,
} from '@ebro/core';
import * as z from 'zod';
import { LAYOUT_VERSION, NAME, type Layout } from './layout.ts';
import { reasonsOf } from './reasons.ts';
import { rawOf } from './rule-features.ts';
import { inputsOf, openScorer } from './scorers/open.ts';
import { ablate, ABLATIONS, textOf } from './text.ts';
import { trainingOptions, type TrainingOptions } from './training/options.ts';
import { judge, round } from './verdict.ts';

const trainer: Trainer<TrainingOptions> = {
  options: trainingOptions,
  train: async (job) => (await import('./training/trainer.ts')).trainClassifier(job),
};

/** A tally is the rules' sum, the words read, and each input times those words. */
function conclude(
  { config }: Model<Layout>,
  [raw = 0, words = 0, ...sums]: readonly number[],
  binary: boolean,
): Sentiment {
  const inputs = config.softmax[0].map((_, index, { length }) =>
    words > 0 ? sums[index] / words : Number(index === length - 1),
  );
  const { label, score, probabilities } = judge(config, inputs, binary);
  return { label, score, raw: round(raw), probabilities };
}

/** Labels each document with a trained model. A long one gets the mean of its passages. */
export const classifier = definePlugin({
  name: NAME,
  requires: ['words'],
  provides: ['sentiment'],
  options: z.strictObject({
    binary: z.boolean().default(false),
    explain: z.boolean().default(false),
    ablation: z.enum(ABLATIONS).optional(),
    lexicon: z.array(z.string()).optional(),
  }),
  async load(context) {
    const { binary, explain, ablation, lexicon } = context.options;
    const model = await requireModel<Layout>(context, NAME, LAYOUT_VERSION);
    const layout = model.config;
    const scorer = await openScorer(layout, model.tensors);
    const keep = ablation && ablate(ablation, lexicon);
    return {
      requires: ablation && !lexicon ? [...layout.layers, 'polarity'] : layout.layers,
      process(passages) {
        for (const passage of passages) {
          const { sentences } = passage;
          const text = textOf(sentences, keep);
          const words = text.reduce((sum, { length }) => sum + length, 0);
          const inputs = words > 0 ? inputsOf(layout, scorer.score(text), sentences) : [];
          passage.tally = [rawOf(sentences), words, ...inputs.map((input) => input * words)];
        }
      },
      conclude(tally) {
        const sentiment = conclude(model, tally, binary);
        return context.available.has('opinion') ? sentiment : { ...sentiment, raw: undefined };
      },
      ...(explain && {
        explain: ({ sentences }: Passage) =>
          reasonsOf(layout, scorer, sentences, textOf(sentences, keep)),
      }),
    };
  },
  trainer,
});
