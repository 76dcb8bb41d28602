import { definePlugin, readTextFile, requireModel, type Trainer } from '@ebro/core';
import { buildFormLexicon, parseFormLexicon } from '@ebro/lexica';
import * as z from 'zod';
import { NAME, type BrillConfig } from './model.ts';
import { VERSION } from './notation.ts';
import { createStage } from './stage.ts';
import { trainBrill, trainingOptions, type TrainingOptions } from './train.ts';

const trainer: Trainer<TrainingOptions> = {
  options: trainingOptions,
  train: trainBrill,
  readable({ config }) {
    const { lexicalRules, contextualRules } = config as BrillConfig;
    return { 'lexical.txt': lexicalRules, 'contextual.txt': contextualRules };
  },
};

export const brill = definePlugin({
  name: NAME,
  requires: ['words'],
  provides: ['upos', 'feats', 'xpos'],
  options: z.strictObject({
    /** Files to use in place of the model's lexicon and rules. */
    lexicon: z.string().optional(),
    lexicalRules: z.string().optional(),
    contextualRules: z.string().optional(),
    /** Lists in each word's MISC the rules that changed its tag. */
    trace: z.boolean().default(false),
  }),
  async load(context) {
    const { host, options, writes } = context;
    const model = await requireModel<BrillConfig>(context, NAME, VERSION);
    const [forms, lexicalRules, contextualRules] = await Promise.all(
      [options.lexicon, options.lexicalRules, options.contextualRules].map(async (file) =>
        file === undefined ? undefined : readTextFile(host, file),
      ),
    );
    const lexicon = forms && buildFormLexicon(await parseFormLexicon(forms));
    const { trace } = options;
    return createStage(model, { lexicon, lexicalRules, contextualRules, trace }, writes);
  },
  trainer,
});
