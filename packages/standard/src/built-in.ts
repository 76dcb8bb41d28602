import { EbroError, type Plugin } from '@ebro/core';
import { profile } from '@ebro/language-id';

/** Each plugin's code is fetched when a pipeline first needs it. */
const BUILT_IN = {
  tokenizer: async () => (await import('@ebro/tokenizer')).tokenizer,
  profile: () => Promise.resolve(profile),
  analyzer: async () => (await import('@ebro/morphology')).analyzer,
  neural: async () => (await import('@ebro/neural')).neural,
  hmm: async () =>
    (await import('@ebro/tagger-hmm')).hmmNarrowedBy(async (resources) =>
      (await import('@ebro/morphology')).loadReadings(resources),
    ),
  brill: async () => (await import('@ebro/tagger-brill')).brill,
  retag: async () => (await import('@ebro/tagsets')).retag,
  lemmatizer: async () => (await import('@ebro/morphology')).lemmatizer,
  dictionary: async () => (await import('@ebro/lexica')).dictionary,
  recognizer: async () => (await import('@ebro/morphology')).recognizer,
  polarity: async () => (await import('@ebro/lexica')).polarity,
  rules: async () => (await import('@ebro/sentiment-rules')).rules,
  verdict: async () => (await import('@ebro/sentiment-rules')).verdict,
  classifier: async () => (await import('@ebro/sentiment-learned')).classifier,
  reordering: async () => (await import('@ebro/reordering')).reordering,
} satisfies Record<string, () => Promise<Plugin>>;

export type BuiltInName = keyof typeof BUILT_IN;

export function isBuiltIn(name: string): name is BuiltInName {
  return Object.hasOwn(BUILT_IN, name);
}

export async function builtInPlugin(name: string): Promise<Plugin> {
  if (isBuiltIn(name)) return BUILT_IN[name]();
  const names = Object.keys(BUILT_IN).join(', ');
  throw new EbroError('option', `there is no plugin "${name}"`, `Name one of ${names}`);
}
