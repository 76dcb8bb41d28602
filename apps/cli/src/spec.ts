import { EbroError, readModel, type Pack } from '@ebro/core';
import { host } from '@ebro/core/host';
import { isBuiltIn, load, type Multilingual, type Options } from '@ebro/standard';
import type { PipelineFlags } from './options.ts';
import { PACK_IDS, resolvePack, resolvePlugins, SINGLE_LANGUAGES } from './packages.ts';

export type Settings = Record<string, Record<string, unknown>>;

/** A pipeline as plain JSON, from which any thread builds the same one. */
export interface PipelineSpec extends Pick<Options, 'layers' | 'explain' | 'binary'> {
  /** Absent when the language is left to the models, or else to detection. */
  packs?: string[];
  tagger?: string;
  plugins: string[];
  models: string[];
  settings: Settings;
}

/** JSON where it is JSON, so that `3`, `true` and `["a"]` have their types; otherwise text. */
function parseValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Adds each `plugin.option=value` to `base`. A bare `option=value` goes to `owner`, if any. */
export function parseSettings(
  assignments: readonly string[] = [],
  base: Settings = {},
  owner?: string,
): Settings {
  const settings = new Map(Object.entries(base));
  for (const assignment of assignments) {
    const parts = /^(?:(?<plugin>[^=]+)\.)?(?<option>[^.=]+)=(?<value>.*)$/s.exec(assignment);
    const {
      plugin = owner,
      option = '',
      value = '',
    }: Partial<Record<string, string>> = parts?.groups ?? {};
    if (!plugin || !option) {
      const reason = `--set "${assignment}" is not an assignment`;
      throw new EbroError('option', reason, 'Write it as plugin.option=value');
    }
    settings.set(plugin, { ...settings.get(plugin), [option]: parseValue(value) });
  }
  return Object.fromEntries(settings);
}

/** `settings` are the command's own; `--set` overrides them. */
export function specOf(flags: PipelineFlags, settings: Settings = {}): PipelineSpec {
  const packs = flags.lang
    ?.split(',')
    .map((name) => name.trim())
    .flatMap((name) => (name === 'auto' ? SINGLE_LANGUAGES : [name]));
  return {
    packs: packs && [...new Set(packs)],
    tagger: flags.tagger,
    plugins: flags.plugin ?? [],
    models: flags.model ?? [],
    settings: parseSettings(flags.set, settings),
  };
}

async function resolveTagger(name?: string): Promise<Pick<Options, 'tagger' | 'plugins'>> {
  if (name === undefined || isBuiltIn(name)) return { tagger: name };
  const plugins = await resolvePlugins(name);
  const tagger = plugins.find(({ provides }) => provides.some((layer) => layer.endsWith('pos')));
  return { tagger: tagger ?? plugins[0] };
}

/** What `load` from `@ebro/standard` takes. */
async function resolveSpec(spec: PipelineSpec): Promise<{ packs: Pack[]; options: Options }> {
  const models = await Promise.all(
    spec.models.map(async (file) => ({ file, model: await readModel(host, file) })),
  );
  // A classifier may serve other languages than the one that it learned from.
  const language = models.find(
    ({ model: { info } }) => info.plugin !== 'classifier' && PACK_IDS.includes(info.language ?? ''),
  )?.model.info.language;
  const names = spec.packs ?? (language ? [language] : SINGLE_LANGUAGES);
  const plugins = (await Promise.all(spec.plugins.map(resolvePlugins))).flat();
  const { layers, explain, binary, settings } = spec;
  const tagger = await resolveTagger(spec.tagger);
  return {
    packs: await Promise.all(names.map(resolvePack)),
    options: { ...tagger, plugins, models, settings, layers, explain, binary },
  };
}

export async function loadSpec(
  spec: PipelineSpec,
): Promise<{ packs: Pack[]; analyzers: Multilingual }> {
  const { packs, options } = await resolveSpec(spec);
  return { packs, analyzers: await load(packs, options) };
}

/** Whatever in the spec may name a file that the run reads, and so must not write. */
export function filesOf({ models, plugins, tagger, settings }: PipelineSpec): string[] {
  const values = Object.values(settings).flatMap((options) => Object.values(options).flat());
  return [...models, ...plugins, tagger, ...values].filter((value) => typeof value === 'string');
}
