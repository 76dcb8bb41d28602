import { createWord, LAYERS, type Model, type Word } from '@ebro/core';
import { createAnnotator } from '../annotator.ts';
import type { Layout } from '../layout.ts';
import { corporaOf, type Example } from './examples.ts';

/** For each layer: its score's name, and what is compared (undefined where gold has nothing). */
const MEASURES: Partial<
  Record<string, [name: string, of: (word: Word, example: Example) => string | undefined]>
> = {
  upos: ['upos', (word) => word.upos],
  xpos: ['xpos', (word) => word.xpos],
  feats: ['feats', (word, { hasFeats }) => (hasFeats ? (word.feats ?? '') : undefined)],
  wordLang: ['language', (word) => word.lang],
  tree: ['las', ({ head, deprel }) => deprel && `${head} ${deprel.split(':')[0]}`],
};

/** The exported model's accuracy on gold words, in percent, for each layer that both have. */
export async function validate(
  model: Model<Layout>,
  examples: readonly Example[],
): Promise<Record<string, number>> {
  const counts = new Map<string, { right: number; all: number }>();
  for (const corpus of corporaOf(examples)) {
    const gold = examples.filter((example) => example.corpus === corpus);
    const head = model.config.heads.find((candidate) => candidate.corpus === corpus);
    const annotator = await createAnnotator(model, new Set(LAYERS), head?.corpus);
    const system = gold.map(({ words }) => ({ words: words.map((w) => createWord(w.form, 0)) }));
    annotator.annotate(system);
    for (const [name, of] of annotator.provides.flatMap((l) =>
      MEASURES[l] ? [MEASURES[l]] : [],
    )) {
      const count = counts.get(name) ?? { right: 0, all: 0 };
      gold.forEach((example, sentence) => {
        example.words.forEach((word, i) => {
          const expected = of(word, example);
          if (expected === undefined) return;
          count.all++;
          if (of(system[sentence].words[i], example) === expected) count.right++;
        });
      });
      if (count.all > 0) counts.set(name, count);
    }
  }
  return Object.fromEntries(
    [...counts].map(([name, { right, all }]) => [name, Math.round((1e4 * right) / all) / 100]),
  );
}
