// The engine and the YAML parser are imported on demand: most pipelines have no analyser.
import { definePlugin, locate, type FormEntry, type Reading } from '@ebro/core';
import type { Source } from './load.ts';

export const analyzer = definePlugin({
  name: 'analyzer',
  requires: ['words'],
  provides: ['candidates'],
  trainer: { train: async (job) => (await import('./train.ts')).trainAnalyzer(job) },
  async load(context) {
    const analyze = await (await import('./load.ts')).loadAnalyzer(context);
    return {
      process(passages) {
        for (const { sentences } of passages) {
          for (const { words } of sentences) {
            for (const word of words) word.candidates = analyze(word.form);
          }
        }
      },
    };
  },
});

/** Every inflected form of a pack's lexemes, as the lemmatiser's trainer takes them. */
export async function generateForms(source: Source): Promise<FormEntry[]> {
  return (await import('./load.ts')).generate(source);
}

/** The readings that a pack's morphology gives a lower-case form, with no guessing, if it has one. */
export async function loadReadings(
  source: Source,
): Promise<((lower: string) => Reading[]) | undefined> {
  const files = ['morphology.yaml', 'morphology.safetensors'];
  if (!files.every((file) => locate(source.pack, file))) return undefined;
  return (await import('./load.ts')).loadLookUp(source);
}
