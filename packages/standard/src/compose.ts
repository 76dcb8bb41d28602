import {
  checkOptions,
  EbroError,
  type Layer,
  type Model,
  type Pack,
  type Plugin,
  type Step,
} from '@ebro/core';
import { builtInPlugin } from './built-in.ts';
import type { Options } from './options.ts';
import { insertPlugin, standardSlots, type Slot } from './slots.ts';

const DEFAULT_LAYERS: readonly Layer[] = ['upos', 'feats', 'lemma', 'tree', 'sentiment'];
const TAGGERS = ['hmm', 'brill', 'neural'];

type UserModels = ReadonlyMap<string, { model: Model; modelFile?: string }>;

function modelsByPlugin({ models = [] }: Options): UserModels {
  const found = new Map<string, { model: Model; modelFile?: string }>();
  for (const entry of models) {
    const { model, file } = 'model' in entry ? entry : { model: entry, file: undefined };
    if (found.has(model.info.plugin)) {
      const reason = `there are two models for "${model.info.plugin}"`;
      throw new EbroError('option', reason, 'Pass one', { file });
    }
    found.set(model.info.plugin, { model, modelFile: file });
  }
  return found;
}

function chooseTagger({ tagger }: Options, models: UserModels): string | Plugin {
  if (tagger === undefined) return TAGGERS.find((name) => models.has(name)) ?? 'neural';
  const isBuiltIn = typeof tagger === 'string';
  const tags = isBuiltIn
    ? TAGGERS.includes(tagger)
    : tagger.provides.some((layer) => layer === 'upos' || layer === 'xpos');
  if (tags) return tagger;
  const remedy = `Name one of ${TAGGERS.join(', ')}, or a plugin that provides upos or xpos`;
  throw new EbroError('option', `"${isBuiltIn ? tagger : tagger.name}" is not a tagger`, remedy);
}

async function arrange(
  pack: Pack | undefined,
  options: Options,
  models: UserModels,
): Promise<Slot[]> {
  const { settings = {}, explain, binary } = options;
  const plugins = await Promise.all(
    (options.plugins ?? []).map(async (p) => (typeof p === 'string' ? builtInPlugin(p) : p)),
  );
  const named = new Set([
    ...plugins.map((p) => p.name),
    ...Object.keys(settings),
    ...models.keys(),
  ]);
  const tagger = chooseTagger(options, models);
  const taggerName = typeof tagger === 'string' ? tagger : tagger.name;
  if (named.has('retag'))
    checkOptions('retag', (await builtInPlugin('retag')).options, settings.retag);
  const tagsets = { from: models.get(taggerName)?.model.info.tagset, ...settings.retag };
  let slots = standardSlots({
    pack,
    tagger,
    named,
    tagsets,
    ruleSet: settings.rules,
    explain,
    binary,
  });
  for (const plugin of plugins.filter(({ name }) => name !== 'retag')) {
    slots = slots.some(({ name }) => name === plugin.name)
      ? slots.map((slot) => (slot.name === plugin.name ? { ...slot, plugin, asked: true } : slot))
      : insertPlugin(slots, plugin);
  }
  return slots;
}

/**
 * Walks back from the wanted layers, and keeps the slots that lead to them. A slot behind a
 * condition stands in for another, so it needs nothing of its own and its plugin can wait.
 */
async function select(
  slots: readonly Slot[],
  wanted: readonly Layer[],
  given: readonly Layer[],
): Promise<{ kept: Slot[]; needed: ReadonlySet<Layer> }> {
  const needed = new Set(wanted);
  const kept: Slot[] = [];
  for (const [index, slot] of [...slots.entries()].reverse()) {
    const earlier = slots.slice(0, index).filter(({ asked, when }) => asked && !when);
    const isOpen = (layer: Layer): boolean =>
      needed.has(layer) && !given.includes(layer) && !earlier.some((s) => s.gives.includes(layer));
    if (!slot.asked && !slot.gives.some(isOpen)) continue;
    const plugin = slot.plugin ?? (slot.when ? undefined : await builtInPlugin(slot.name));
    const layers = [slot.uses ?? [], plugin?.requires ?? [], slot.asked ? slot.gives : []];
    for (const layer of layers.flat()) needed.add(layer);
    kept.unshift({ ...slot, plugin });
  }
  return { kept, needed };
}

/** Stands for a plugin that is imported and loaded only if `when` holds. */
function conditional({ name, plugin: own, gives, when }: Slot, options: object): Plugin {
  return {
    name,
    requires: [],
    provides: gives,
    revises: [],
    async load(context) {
      if (!when?.(context.available)) return { provides: [], process: () => undefined };
      const plugin = own ?? (await builtInPlugin(name));
      return plugin.load({ ...context, options: checkOptions(name, plugin.options, options) });
    },
  };
}

function stepOf(slot: Slot, { settings = {} }: Options, models: UserModels): Step {
  const { name, plugin, gives, when } = slot;
  const own = Object.hasOwn(settings, name) && name !== 'retag' ? settings[name] : {};
  const options = { ...slot.options, ...own };
  if (when || !plugin) return { plugin: conditional(slot, options), ...models.get(name) };
  checkOptions(name, plugin.options, options);
  const provides =
    name === 'neural' ? plugin.provides.filter((layer) => gives.includes(layer)) : plugin.provides;
  return { plugin: { ...plugin, provides }, options, ...models.get(name) };
}

/** An option or a model that no stage would read is a mistake, not something to ignore. */
function refuseUnused(slots: readonly Slot[], options: Options, models: UserModels): void {
  const used = new Set(slots.map(({ name }) => name));
  const unused = [...Object.keys(options.settings ?? {}), ...models.keys()].find(
    (name) => !used.has(name) && name !== 'retag',
  );
  if (unused === undefined) return;
  const what = models.has(unused) ? 'a model' : 'an option';
  throw new EbroError(
    'option',
    `there is ${what} for "${unused}", which is not in this pipeline (${[...used].join(', ')})`,
    'Check the name, or add the plugin',
    { file: models.get(unused)?.modelFile },
  );
}

/** Text in no pack's language is split into words, and tagged only by a model of the user's. */
function withoutPack(slots: readonly Slot[], models: UserModels): Slot[] {
  const isFirst = ({ name, gives, plugin }: Slot): boolean =>
    models.has(name) &&
    !gives.includes('sentiment') &&
    (plugin?.requires ?? []).every((layer) => layer === 'words' || layer === 'tokens');
  return slots.filter((slot) => ['tokenizer', 'retag'].includes(slot.name) || isFirst(slot));
}

/** The steps that give the wanted layers, with their options checked and no model read yet. */
export async function compose(
  pack: Pack | undefined,
  options: Options,
): Promise<{ steps: Step[]; omit: Layer[] }> {
  const { layers = DEFAULT_LAYERS, given = [] } = options;
  const models = modelsByPlugin(options);
  const slots = await arrange(pack, options, models);
  const wanted: Layer[] = ['words', ...layers];
  const { kept, needed } = await select(slots, wanted, given);
  if (given.length === 0) refuseUnused(kept, options, models);
  return {
    steps: (pack ? kept : withoutPack(kept, models)).map((slot) => stepOf(slot, options, models)),
    omit: needed.has('tree') ? [] : ['tree'],
  };
}
