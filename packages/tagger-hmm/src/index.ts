import { definePlugin, requireModel, type Trainer } from '@ebro/core';
import { NAME, VERSION, type HmmConfig } from './model.ts';
import { trainingOptions, type TrainingOptions } from './presets.ts';
import { createStage, taggingOptions } from './stage.ts';
import { trainHmm } from './train.ts';

const trainer: Trainer<TrainingOptions> = { options: trainingOptions, train: trainHmm };

export const hmm = definePlugin({
  name: NAME,
  requires: ['words'],
  provides: ['upos', 'feats', 'xpos'],
  options: taggingOptions,
  async load(context) {
    const model = await requireModel<HmmConfig>(context, NAME, VERSION);
    return createStage(model, context.options, context.writes);
  },
  trainer,
});
