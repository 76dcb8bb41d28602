import { definePlugin, requireModel, sentencesOf, type Trainer } from '@ebro/core';
import * as z from 'zod';
import { createAnnotator } from './annotator.ts';
import { LAYOUT_VERSION, NAME, type Layout } from './layout.ts';
import { trainingOptions, type TrainingOptions } from './training/options.ts';

export type { TrainingOptions };

const trainer: Trainer<TrainingOptions> = {
  options: trainingOptions,
  train: async (job) => (await import('./training/trainer.ts')).trainNetwork(job),
};

export const neural = definePlugin({
  name: NAME,
  requires: ['words'],
  provides: ['upos', 'feats', 'xpos', 'wordLang', 'tree'],
  options: z.strictObject({
    /** For a model with a tag head for each corpus, which one to use. */
    corpus: z.string().optional(),
  }),
  async load(context) {
    const model = await requireModel<Layout>(context, NAME, LAYOUT_VERSION);
    const annotator = await createAnnotator(model, context.writes, context.options.corpus);
    return {
      provides: annotator.provides,
      process(passages) {
        annotator.annotate(sentencesOf(passages));
      },
    };
  },
  trainer,
});
