import {
  decodeModel,
  EbroError,
  encodeModel,
  hashText,
  type Model,
  type TrainingJob,
} from '@ebro/core';
import type { Parameters } from '@ebro/tensor';
import { LAYOUT_VERSION, NAME } from '../layout.ts';
import type { Example } from './examples.ts';

/** Where a run stands between two passes. */
export interface Run {
  passes: number;
  steps: number;
  best: Model;
}

interface Saved extends Omit<Run, 'best'> {
  fingerprint: number;
}

const PLUGIN = `${NAME}-checkpoint`;

export interface Checkpoints {
  /** Restores the parameters, if a run was saved. */
  resume(): Promise<Run | undefined>;
  save(run: Run): Promise<void>;
}

export function checkpointsFor(
  job: TrainingJob<unknown>,
  examples: readonly Example[],
  parameters: Parameters,
): Checkpoints {
  const { checkpoint, options, seed, forms, vectors = [] } = job;
  const sizes = vectors.map(({ data }) => data.length);
  let fingerprint = hashText(JSON.stringify([LAYOUT_VERSION, options, seed, forms?.length, sizes]));
  for (const { words } of checkpoint ? examples : []) {
    fingerprint = hashText(JSON.stringify(words), fingerprint);
  }
  return {
    async resume() {
      const state = (await checkpoint?.load()) as Model<Saved> | undefined;
      if (!state) return undefined;
      if (state.info.plugin !== PLUGIN || state.config.fingerprint !== fingerprint) {
        const reason = 'the checkpoint is from a run with other data or options';
        throw new EbroError('training', reason, 'Repeat that run, or delete the checkpoint');
      }
      parameters.restore(state.tensors);
      return { ...state.config, best: decodeModel(state.tensors.best as Uint8Array) };
    },
    async save({ passes, steps, best }) {
      await checkpoint?.save({
        info: { plugin: PLUGIN, version: LAYOUT_VERSION },
        config: { passes, steps, fingerprint } satisfies Saved,
        tensors: { ...parameters.save(), best: encodeModel(best) },
      });
    },
  };
}
