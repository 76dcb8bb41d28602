import { definePlugin, findModel, type Plugin } from '@ebro/core';
import * as z from 'zod';
import {
  conventionOf,
  inheritConventions,
  MODEL_VERSION,
  PLUGIN_NAME,
  readDescents,
  type TokenizerConfig,
} from './model.ts';
import { createSegmenter } from './segmenter.ts';
import { trainTokenizer } from './trainer.ts';

export const tokenizer: Plugin = definePlugin({
  name: PLUGIN_NAME,
  requires: [],
  provides: ['tokens', 'words'],

  async load(context) {
    const [descents, model] = await Promise.all([
      readDescents(context),
      findModel<TokenizerConfig>(context, PLUGIN_NAME, MODEL_VERSION),
    ]);
    const joins = descents.length > 1;
    const conventions = joins
      ? await inheritConventions(context, descents)
      : [conventionOf(descents[0], model)];
    const segment = createSegmenter(conventions, model);
    return {
      process(passages) {
        for (const passage of passages) passage.sentences = segment(passage);
      },
    };
  },

  trainer: {
    options: z.strictObject({ reach: z.int().min(0).max(20).default(8) }),
    train: trainTokenizer,
  },
});
