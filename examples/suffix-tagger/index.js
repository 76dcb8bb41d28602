// Gives each word the tag that its longest known ending most often had in training.
import { definePlugin, requireModel, sentencesOf } from '@ebro/core';

const NAME = 'suffix';
const VERSION = 1;

/** The whole word first, then ever shorter endings, down to the empty one. */
function endingsOf(form) {
  const lower = form.toLowerCase();
  return [`^${lower}`, ...[4, 3, 2, 1].map((length) => lower.slice(-length)), ''];
}

const wordsOf = (texts) => sentencesOf(texts).flatMap((sentence) => sentence.words);

export default definePlugin({
  name: NAME,
  requires: ['words'],
  provides: ['upos'],

  trainer: {
    async train({ train }) {
      const seen = new Map();
      for (const { form, upos } of wordsOf(train)) {
        for (const ending of endingsOf(form)) {
          const counts = seen.get(ending) ?? new Map();
          seen.set(ending, counts.set(upos, (counts.get(upos) ?? 0) + 1));
        }
      }
      const commonest = (counts) => [...counts].sort((a, b) => b[1] - a[1])[0][0];
      const config = [...seen].map(([ending, counts]) => [ending, commonest(counts)]);
      return { info: { plugin: NAME, version: VERSION }, config, tensors: {} };
    },
  },

  async load(context) {
    const tags = new Map((await requireModel(context, NAME, VERSION)).config);
    return {
      process(passages) {
        for (const word of wordsOf(passages)) {
          word.upos = tags.get(endingsOf(word.form).find((ending) => tags.has(ending)));
        }
      },
    };
  },
});
