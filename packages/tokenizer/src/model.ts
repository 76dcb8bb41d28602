import { findModel, readPackFiles, type Model, type Pack, type Resources } from '@ebro/core';
import { parseYaml } from '@ebro/core/yaml';
import type { Stems } from './enclitics.ts';
import { mergeRules, tokenizerRulesSchema, type RulesFile } from './rules.ts';
import type { Convention } from './words.ts';

export const PLUGIN_NAME = 'tokenizer';
export const MODEL_VERSION = 1;

/** Conventions are told apart by the bits of one integer. */
const MAX_CONVENTIONS = 30;

/** What a treebank showed that the pack's rules lacked. The rules override it. */
export interface Vocabulary {
  abbreviations: string[];
  starters: string[];
  contractions: [form: string, words: string[]][];
  ambiguous: string[];
}

export interface TokenizerConfig extends Vocabulary {
  /** How many chunks on each side have a say between conventions. */
  reach: number;
}

export type TokenizerModel = Model<TokenizerConfig>;

export function stemTensors({ hosts, lookalikes }: Stems): Model['tensors'] {
  return {
    hostLetters: hosts.letters,
    hostLinks: hosts.links,
    lookalikeLetters: lookalikes.letters,
    lookalikeLinks: lookalikes.links,
  };
}

function stemsOf({ tensors }: TokenizerModel): Stems | undefined {
  if (!('hostLinks' in tensors)) return undefined;
  return {
    hosts: { letters: tensors.hostLetters, links: tensors.hostLinks },
    lookalikes: { letters: tensors.lookalikeLetters, links: tensors.lookalikeLinks },
  };
}

function asRules({
  abbreviations,
  starters,
  contractions,
  ambiguous,
}: Vocabulary): Partial<RulesFile> {
  const anyContext = { wholeAfter: [], wholeBefore: [] };
  return {
    abbreviations,
    starters,
    contractions: new Map(contractions),
    ambiguous: Object.fromEntries(ambiguous.map((form) => [form, anyContext])),
  };
}

/** A chain of packs, each extending the one before, and their rule files in that order. */
export interface Descent {
  packs: Pack[];
  files: RulesFile[];
}

/** Every chain from a pack that extends none down to this one. */
export async function readDescents(resources: Resources): Promise<Descent[]> {
  const texts = await readPackFiles(resources, 'tokenizer.yaml');
  const parsed = new Map(texts.map((file) => [file.pack, parseYaml(file, tokenizerRulesSchema)]));
  const chainsTo = (pack: Pack): Pack[][] => {
    const above = pack.extends?.length ? pack.extends.flatMap(chainsTo) : [[]];
    return above.slice(0, MAX_CONVENTIONS).map((chain) => [...chain, pack]);
  };
  return (resources.pack ? chainsTo(resources.pack) : [[]]).map((packs) => ({
    packs,
    files: packs.flatMap((pack) => parsed.get(pack) ?? []),
  }));
}

export function conventionOf({ files }: Descent, model: TokenizerModel | undefined): Convention {
  if (!model) return { rules: mergeRules(files) };
  return { rules: mergeRules([asRules(model.config), ...files]), stems: stemsOf(model) };
}

/**
 * For a pack that joins several languages. Each keeps the stems and contractions of its own model,
 * and all share what bears on the ends of sentences.
 */
export async function inheritConventions(
  { host }: Resources,
  descents: readonly Descent[],
): Promise<Convention[]> {
  const conventions = await Promise.all(
    descents.map(async (descent) => {
      const join = descent.packs.findIndex((pack) => (pack.extends?.length ?? 0) > 1);
      const source = { host, pack: descent.packs[join - 1] };
      return conventionOf(descent, await findModel(source, PLUGIN_NAME, MODEL_VERSION));
    }),
  );
  const pool = (field: 'titles' | 'abbreviations' | 'beforeNumbers' | 'starters'): Set<string> =>
    new Set(conventions.flatMap(({ rules }) => [...rules[field]]));
  const shared = {
    titles: pool('titles'),
    abbreviations: pool('abbreviations'),
    beforeNumbers: pool('beforeNumbers'),
    starters: pool('starters'),
  };
  return conventions.map(({ rules, stems }) => ({ rules: { ...rules, ...shared }, stems }));
}
