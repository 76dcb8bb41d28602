import type { Host, Layer, Model, Plugin } from '@ebro/core';
import type { BuiltInName } from './built-in.ts';

export interface Options {
  /** The layers wanted; only what they need is loaded. By default, words to sentiment. */
  layers?: readonly Layer[];
  /** Layers that the input already has. */
  given?: readonly Layer[];
  /** `neural` by default, or the tagger that one of `models` is for. */
  tagger?: BuiltInName | Plugin;
  /** Further plugins. Each runs as soon as its layers are there, and owns those it provides. */
  plugins?: readonly (BuiltInName | Plugin)[];
  /** Gives each sentiment its reasons, and each sentence's opinion its trace. */
  explain?: boolean;
  /** Never says neutral. */
  binary?: boolean;
  /** Each plugin's options, under its name. */
  settings?: Readonly<Record<string, object>>;
  /** Used in place of the pack's. With its `file`, errors name the model. */
  models?: readonly (Model | { model: Model; file: string })[];
  host?: Host;
}
