import type { Layer, Passage } from './document.ts';
import { EbroError } from './errors.ts';
import { readTextFile, type Host } from './host.ts';
import { expectModel, readModel } from './model-file.ts';
import type { Model } from './model.ts';
import { locate, locateAll, type Pack } from './pack.ts';
import type { Schema } from './schema.ts';
import type { Reason, Sentiment } from './sentiment.ts';
import type { TextFile } from './text.ts';
import type { Trainer } from './training.ts';

/** A loaded plugin. What it writes for a passage never depends on the rest of the batch. */
export interface Stage {
  /** Annotates in place. */
  process(passages: readonly Passage[]): void;
  /** The layers that this model and these options give, where fewer than the plugin's. */
  readonly provides?: readonly Layer[];
  /** Layers that this model and these options need, beyond the plugin's. */
  readonly requires?: readonly Layer[];
  /** For the owner of `sentiment`: a document's result, from the sum of its passages' tallies. */
  conclude?(tally: readonly number[]): Sentiment;
  /** For the owner of `sentiment`, when asked to explain: what weighed in a processed passage. */
  explain?(passage: Passage): Reason[];
}

/** Where a plugin or trainer finds its files. */
export interface Resources {
  host: Host;
  pack?: Pack;
}

export interface LoadContext<Options> extends Resources {
  options: Options;
  /** The user's model, to be used in place of the pack's, and the file that it came from. */
  model?: Model;
  modelFile?: string;
  /** The layers that earlier stages or the input give. */
  available: ReadonlySet<Layer>;
  /** The provided layers that this plugin owns. It leaves the others alone. */
  writes: ReadonlySet<Layer>;
}

export interface Plugin<Options = unknown> {
  /** Its name in `--set name.option=value` and in its models. */
  readonly name: string;
  readonly requires: readonly Layer[];
  readonly provides: readonly Layer[];
  /** Layers that it corrects or converts, whoever owns them. */
  readonly revises?: readonly Layer[];
  readonly options?: Schema<Options>;
  load(context: LoadContext<Options>): Promise<Stage>;
  readonly trainer?: Trainer;
}

export function definePlugin<Options>(plugin: Plugin<Options>): Plugin<Options> {
  return Object.freeze(plugin);
}

type ModelSource = Resources & Pick<LoadContext<unknown>, 'model' | 'modelFile'>;

/** The user's model, or else `<plugin>.safetensors` from the pack's lineage, if there is one. */
export async function findModel<Config>(
  { host, pack, model, modelFile }: ModelSource,
  plugin: string,
  version: number,
): Promise<Model<Config> | undefined> {
  const url = model ? undefined : locate(pack, `${plugin}.safetensors`);
  const found = url ? await readModel(host, url) : model;
  if (found) expectModel(found, plugin, version, url ? host.nameOf(url) : modelFile);
  return found as Model<Config> | undefined;
}

/** As `findModel`, for a plugin that cannot work without one. */
export async function requireModel<Config>(
  source: ModelSource,
  plugin: string,
  version: number,
): Promise<Model<Config>> {
  const model = await findModel<Config>(source, plugin, version);
  if (model) return model;
  const reason = source.pack
    ? `pack "${source.pack.id}" has no model for "${plugin}"`
    : `"${plugin}" has no model`;
  throw new EbroError('model', reason, 'Train one with "ebro train" and pass it with --model');
}

/** Every copy of a text file in the pack's lineage, the pack's own last. */
export function readPackFiles(
  { host, pack }: Resources,
  file: string,
): Promise<(TextFile & { pack: Pack })[]> {
  return Promise.all(
    locateAll(pack, file).map(async ({ pack: owner, url }) => ({
      ...(await readTextFile(host, url)),
      pack: owner,
    })),
  );
}
