import { createRandom, createSentence, pick } from '@ebro/core';
import { reportText } from '@ebro/render';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { foldSplits, planStudy, runCell, runStudy, studyReport } from './index.ts';
import { bankSplits, pickCorpusZero, tagsOf } from './splits.ts';

/** A form ends in its tag, but for `x`, which takes any. */
function makeCorpus(size, seed = 1) {
  const random = createRandom(seed);
  return Array.from({ length: size }, () => {
    const tags = Array.from({ length: 5 }, () => pick([...'AAAAAABBBBCCD'], random));
    const made = createSentence(
      tags.map((tag) => (random() < 0.2 ? 'x' : Math.floor(random() * 30) + tag)),
    );
    made.words.forEach((word, at) => (word.upos = tags[at]));
    return made;
  });
}

const wordsOf = (holders) =>
  holders.flatMap(({ sentences }) => sentences).flatMap(({ words }) => words);

/** Gives a word its first candidate, or else the last tag that it had in training. */
const memory = {
  name: 'memory',
  requires: ['words'],
  provides: ['upos'],
  trainer: {
    train: async ({ train }) => ({ config: wordsOf(train).map(({ form, upos }) => [form, upos]) }),
  },
  async load({ model }) {
    const tags = new Map(model.config);
    return {
      process(passages) {
        for (const word of wordsOf(passages))
          word.upos ??= word.candidates?.[0]?.upos ?? tags.get(word.form) ?? 'A';
      },
    };
  },
};

const corpus = makeCorpus(60);
const study = {
  corpus,
  banks: [
    { sizes: [5, 20], repeats: 2 },
    { sizes: [40], name: 'SP' },
  ],
  folds: 3,
  external: Array.from({ length: 30 }, (_, number) => ({ form: `${number}B`, upos: 'B' })),
  taggers: [{ name: 'memory', plugin: memory, lexica: ['own', 'external', 'corpus', 'both'] }],
};
const withoutTimes = (result) =>
  JSON.stringify(result, (key, value) => (key === 'seconds' ? 0 : value));

describe('splits', () => {
  test('corpus zero covers every tag, banks nest, and no reference is trained on', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const sentences = makeCorpus(30, seed);
      const zero = pickCorpusZero(sentences, 'upos');
      expect(tagsOf(zero, 'upos')).toEqual(tagsOf(sentences, 'upos'));
      const [small, large] = bankSplits(sentences, zero, [{ sizes: [10, 4] }], seed);
      expect(small.training).toEqual(large.training.slice(0, zero.length + 4));
      expect(small.reference).toBe(large.reference);
      expect(large.training.length + large.reference.length).toBe(30);
      expect(new Set([...large.training, ...large.reference]).size).toBe(30);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('folds test each sentence once', () => {
    const folds = foldSplits(corpus, 7);
    const tested = folds.flatMap(({ reference }) => reference);
    expect([tested.length, new Set(tested).size]).toEqual([60, 60]);
    for (const { training, reference } of folds) {
      expect(training).toHaveLength(60 - reference.length);
      expect(training.filter((one) => reference.includes(one))).toEqual([]);
    }
  });
});

describe('a study', () => {
  test('runs one model under each lexicon, with the gold tags hidden', async () => {
    const result = await runStudy(planStudy(study));
    expect(result.tests.map(({ name }) => name).join()).toBe(
      'test11,test12,test21,test22,testSP,fold 1,fold 2,fold 3',
    );
    const [own, external, whole] = result.tests[0].runs;
    expect(external.counters['OOV-']).toBeLessThan(own.counters['OOV-']);
    expect(whole.counters).toMatchObject({ 'OOV+': 0, 'OOV-': 0, 'NAF-': 0 });
    expect(whole.counters['AF-']).toBeGreaterThan(0);
    expect(result.headline.reference.words).toBe(300);
    expect(result.headline.differences[1]).toMatchObject({
      first: 'memory',
      second: 'memory + corpus',
    });
    expect(result.headline.differences[1].p).toBeLessThan(0.01);
    expect(reportText(studyReport(result))).toMatch(/Learning curves[^]*Cross-validation/);
  });

  test('resumes from saved cells, and reuses none for other data', async () => {
    const saved = new Map();
    const store = {
      load: async (key) => saved.has(key) && JSON.parse(saved.get(key)),
      save: async (key, cell) => void saved.set(key, JSON.stringify(cell)),
    };
    const run = async (plan, limit = Infinity) => {
      const execute = vi.fn((index) =>
        saved.size < limit ? runCell(plan, index) : Promise.reject(new Error('killed')),
      );
      const result = await runStudy(plan, { store, execute });
      return { scores: withoutTimes(result), cells: execute.mock.calls.length };
    };
    await expect(run(planStudy(study), 3)).rejects.toThrow('killed');
    const scores = withoutTimes(await runStudy(planStudy(study), { concurrency: 3 }));
    expect(await run(planStudy(study))).toEqual({ scores, cells: 5 });
    expect((await run(planStudy({ ...study, seed: 2 }))).scores).not.toBe(scores);
    const edited = structuredClone(corpus);
    edited[7].words[0].upos = 'E';
    expect((await run(planStudy({ ...study, corpus: edited }))).cells).toBe(8);
  });

  test.each([
    [{ banks: [{ sizes: [60] }] }, 'leaves none to test on'],
    [{ folds: 61 }, 'cannot make 61 folds'],
    [{ column: 'xpos' }, 'the corpus has no xpos tags'],
    [{ external: undefined }, 'asks for the external lexicon'],
    [{ external: [{ form: 'x', xpos: 'Scms' }] }, 'the external lexicon has no upos tags'],
    [{ transitions: [['memory', 'other']] }, 'there is no run "other"'],
    [{ taggers: [...study.taggers, ...study.taggers] }, 'two taggers are called'],
    [{ taggers: [{ name: 'a', plugin: memory, train: { passes: 2 } }] }, 'it takes no options'],
  ])('is refused before training: %#', (change, message) => {
    expect(() => planStudy({ ...study, ...change })).toThrow(message);
  });

  test('names the tagger and the split when a plugin fails', async () => {
    const plugin = { ...memory, load: () => Promise.reject(new Error('no luck')) };
    const plan = planStudy({ corpus, taggers: [{ name: 'broken', plugin }] });
    await expect(runStudy(plan)).rejects.toThrow(/"broken" on fold \d+ failed: no luck/);
  });
});
