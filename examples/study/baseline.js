// A whole tagger plugin: each word gets the tag that it most often had in training.
const wordsOf = (texts) =>
  texts.flatMap(({ sentences }) => sentences.flatMap(({ words }) => words));

function commonest(tags) {
  const counts = new Map();
  for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

export default {
  name: 'baseline',
  requires: ['words'],
  provides: ['upos'],

  trainer: {
    async train({ train }) {
      const seen = new Map();
      for (const { form, upos } of wordsOf(train)) {
        if (!seen.has(form)) seen.set(form, []);
        seen.get(form).push(upos);
      }
      const lexicon = [...seen].map(([form, tags]) => [form, commonest(tags)]);
      const unknown = commonest(lexicon.map(([, tag]) => tag));
      return {
        info: { plugin: 'baseline', version: 1 },
        config: { lexicon, unknown },
        tensors: {},
      };
    },
  },

  async load({ model: { config } }) {
    const lexicon = new Map(config.lexicon);
    return {
      process(passages) {
        for (const word of wordsOf(passages)) {
          word.upos = lexicon.get(word.form) ?? word.candidates?.[0]?.upos ?? config.unknown;
        }
      },
    };
  },
};
