import type { Document, Reading } from './document.ts';
import { host } from '@ebro/core/host';
import { EbroError } from './errors.ts';
import type { Model } from './model.ts';
import type { Plugin, Resources } from './plugin.ts';
import { checkOptions, type Schema } from './schema.ts';

/** A line of a full-form lexicon. */
export interface FormEntry extends Reading {
  form: string;
  /** When the training data mixes languages, the corpus that the entry goes with. */
  corpus?: string;
}

/** Word vectors, most frequent word first: row i of `data` belongs to `words[i]`. */
export interface WordVectors {
  words: readonly string[];
  dimensions: number;
  data: Float32Array;
  /** Further words, each with the word whose vector stands in for it. */
  aliases?: ReadonlyMap<string, string>;
}

export interface Progress {
  done: number;
  total: number;
  note?: string;
}

/** Somewhere to keep a long run's state, so that it resumes after being killed. */
export interface Checkpoint {
  load(): Promise<Model | undefined>;
  save(state: Model): Promise<void>;
}

export interface TrainingJob<Options> extends Resources {
  train: readonly Document[];
  dev?: readonly Document[];
  options: Options;
  seed: number;
  /** Extra supervision, for the trainers that can use it. */
  forms?: readonly FormEntry[];
  vectors?: readonly WordVectors[];
  checkpoint?: Checkpoint;
  onProgress?: (progress: Progress) => void;
}

export interface Trainer<Options = unknown> {
  readonly options?: Schema<Options>;
  train(job: TrainingJob<Options>): Promise<Model>;
  /** Parts of a model that people can read and edit, each under the ending for its file. */
  readable?(model: Model): Record<string, string>;
}

export type TrainingRequest = Partial<TrainingJob<object>> & Pick<TrainingJob<object>, 'train'>;

/** Checks the options and runs the plugin's trainer. */
export async function train(plugin: Plugin, request: TrainingRequest): Promise<Model> {
  const { name, trainer } = plugin;
  if (!trainer) throw new EbroError('training', `"${name}" has no trainer`, 'Name one that has');
  if (request.train.length === 0) {
    throw new EbroError('training', 'the training data is empty', 'Check the file and its format');
  }
  const model = await trainer.train({
    ...request,
    host: request.host ?? host,
    seed: request.seed ?? 1,
    options: checkOptions(name, trainer.options, request.options),
  });
  return { ...model, info: { language: request.pack?.id, ...model.info } };
}
