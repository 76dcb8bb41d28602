import {
  bareSentence,
  createPipeline,
  createSentence,
  decodeModel,
  encodeModel,
  train,
} from '@ebro/core';
import { describe, expect, test } from 'vitest';
import { neural } from './index.ts';
import { isTree } from './tree.ts';

const NOUNS = { gato: 'Masc', perro: 'Masc', niña: 'Fem', vaca: 'Fem' };
const VERBS = ['mira', 'sigue', 'busca'];

function phrase(noun, at, deprel) {
  const feats = `Gender=${NOUNS[noun]}`;
  return [
    { form: NOUNS[noun] === 'Masc' ? 'el' : 'la', upos: 'DET', feats, head: at + 1, deprel: 'det' },
    { form: noun, upos: 'NOUN', feats, head: 3, deprel },
  ];
}

const SENTENCES = Object.keys(NOUNS).flatMap((subject) =>
  VERBS.flatMap((form) =>
    [undefined, ...Object.keys(NOUNS)].map((object) => {
      const words = [
        ...phrase(subject, 1, 'nsubj'),
        { form, upos: 'VERB', head: 0, deprel: 'root' },
        ...(object ? phrase(object, 4, 'obj') : []),
      ];
      const sentence = createSentence(words.map((word) => word.form));
      words.forEach((word, i) => Object.assign(sentence.words[i], word));
      return sentence;
    }),
  ),
);

const corpus = (name, change = (word) => word) => ({
  id: name,
  text: '',
  corpus: name,
  sentences: SENTENCES.map((sentence) => ({ ...sentence, words: sentence.words.map(change) })),
});
const GOLD = corpus('gold');
const SMALL = { width: 16, size: 16, arcWidth: 16, labelWidth: 16, passes: 16, rate: 0.02 };
const learn = (request, options = {}) =>
  train(neural, { train: [GOLD], ...request, options: { ...SMALL, ...options } });

async function annotate(model, sentences = SENTENCES, options = {}) {
  const pipeline = await createPipeline([{ plugin: neural, model, options }], { given: ['words'] });
  return pipeline.annotate(sentences.map(bareSentence)).sentences;
}

describe('a trained network', async () => {
  const model = decodeModel(encodeModel(await learn({ dev: [GOLD] })));

  test('gives tags, features and trees, and records its scores on dev', async () => {
    expect(await annotate(model)).toEqual(SENTENCES);
    expect(model.info.scores).toEqual({ upos: 100, feats: 100, las: 100 });
  });

  test('reads capitals and missing accents', async () => {
    const [{ words }] = await annotate(model, [createSentence(['LA', 'NINA', 'MIRA'])]);
    expect(words.map((word) => word.upos)).toEqual(['DET', 'NOUN', 'VERB']);
  });

  test('makes a tree of any words, the same in any batch', async () => {
    const forms = ['el', 'mira', 'mira', 'x'.repeat(999), '😀', 'vaca', '__proto__'];
    const odd = Array.from({ length: 30 }, (_, n) =>
      createSentence(Array.from({ length: n + 1 }, (_, i) => forms[(i * i + n) % forms.length])),
    );
    const together = await annotate(model, odd);
    for (const [index, { words }] of together.entries()) {
      expect(isTree(words.map(({ head }, i) => (head === 0 ? i : head - 1)))).toBe(true);
      expect(words).toEqual((await annotate(model, [odd[index]]))[0].words);
    }
  });

  test('leaves alone the layers that are given', async () => {
    const given = ['words', 'upos', 'feats'];
    const pipeline = await createPipeline([{ plugin: neural, model }], { given });
    const [{ words }] = pipeline.annotate([createSentence(['el', 'gato', 'mira'])]).sentences;
    expect(words.map(({ upos, head }) => [upos, head])).toEqual(
      [2, 3, 0].map((h) => [undefined, h]),
    );
  });

  test('refuses a sentence past the limit', async () => {
    const long = createSentence(Array(2001).fill('el'));
    await expect(annotate(model, [long])).rejects.toThrow(/over 2000 words/);
  });
});

test('corpora that each lack some layers teach them all', async () => {
  const trees = corpus('trees', ({ form, head, deprel }) => ({ form, head, deprel }));
  const tags = corpus('tags', ({ form, upos }) => ({
    form,
    upos,
    lang: upos === 'VERB' ? 'a' : 'b',
  }));
  const model = await learn({ train: [trees, tags], dev: [trees, tags] }, { crf: true });
  expect(model.info.scores).toEqual({ upos: 100, language: 100, las: 100 });
});

test('each corpus can have a tag head of its own', async () => {
  const corpora = ['a', 'b'].map((name) =>
    corpus(name, ({ form, upos }) => ({ form, xpos: name + upos })),
  );
  const model = await learn({ train: corpora }, { column: 'xpos', separateHeads: true });
  expect(await annotate(model, SENTENCES, { corpus: 'b' })).toMatchObject(corpora[1].sentences);
  await expect(annotate(model, SENTENCES, { corpus: 'c' })).rejects.toThrow(/one of a, b/);
});

test('pretrained vectors carry a tag to a word that training never saw', async () => {
  const words = [...Object.keys(NOUNS), ...VERBS, 'zzz', 'qqq'];
  const isNoun = (word) => word in NOUNS || word === 'zzz';
  const data = Float32Array.from(words.flatMap((word) => (isNoun(word) ? [1, 0] : [0, 1])));
  const alone = SENTENCES.flatMap(({ words }) =>
    words.map(({ form, upos }) => ({ words: [{ form, upos }] })),
  );
  const vectors = [{ words, dimensions: 2, data, aliases: new Map([['qüq', 'qqq']]) }];
  const model = await learn({ train: [{ sentences: alone }], vectors });
  const tagged = await annotate(
    model,
    ['zzz', 'qqq', 'quq'].map((form) => createSentence([form])),
  );
  expect(tagged.map(({ words }) => words[0].upos)).toEqual(['NOUN', 'VERB', 'VERB']);
});

test('a killed run resumes to the same model, and another run is refused', async () => {
  let saved;
  const checkpoint = {
    load: async () => saved && decodeModel(saved),
    save: async (state) => void (saved = encodeModel(state)),
  };
  const kill = ({ done }) => {
    if (done > 2.5) throw new Error('killed');
  };
  await expect(learn({ checkpoint, onProgress: kill }, { passes: 4 })).rejects.toThrow('killed');
  const progress = [];
  const resumed = await learn(
    { checkpoint, onProgress: ({ done }) => progress.push(done) },
    { passes: 4 },
  );
  expect(progress[0]).toBe(2);
  expect(resumed).toEqual(await learn({}, { passes: 4 }));
  expect(resumed).not.toEqual(await learn({ seed: 2 }, { passes: 4 }));
  await expect(learn({ checkpoint }, { passes: 5 })).rejects.toThrow(/other data or options/);
});

test('data with nothing to learn is refused', async () => {
  const bare = corpus('bare', ({ form }) => ({ form }));
  await expect(learn({ train: [bare] })).rejects.toThrow(/no upos tags/);
});
