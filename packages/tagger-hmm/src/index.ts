import { definePlugin, requireModel, type Plugin, type Resources, type Trainer } from '@ebro/core';
import type * as z from 'zod';
import type { Analyze } from './emissions.ts';
import { NAME, VERSION, type HmmConfig } from './model.ts';
import { trainingOptions, type TrainingOptions } from './presets.ts';
import { createStage, taggingOptions } from './stage.ts';
import { trainHmm } from './train.ts';

const trainer: Trainer<TrainingOptions> = { options: trainingOptions, train: trainHmm };

/**
 * The tagger, with an analyser to ask about the words that it has never seen. That is far cheaper
 * than giving every word its `candidates`; where those are there, it uses them instead.
 */
export function hmmNarrowedBy(
  loadAnalyzer: (resources: Resources) => Promise<Analyze | undefined>,
): Plugin<z.infer<typeof taggingOptions>> {
  return definePlugin({
    name: NAME,
    requires: ['words'],
    provides: ['upos', 'feats', 'xpos'],
    options: taggingOptions,
    async load(context) {
      const { host, pack, options, available, writes } = context;
      const model = await requireModel<HmmConfig>(context, NAME, VERSION);
      const asks = !available.has('candidates') && model.config.column !== 'xpos';
      return createStage(
        model,
        options,
        writes,
        asks ? await loadAnalyzer({ host, pack }) : undefined,
      );
    },
    trainer,
  });
}

export const hmm = hmmNarrowedBy(() => Promise.resolve(undefined));
