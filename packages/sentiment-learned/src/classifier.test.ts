import {
  addTally,
  createPipeline,
  createRandom,
  createSentence,
  decodeModel,
  encodeModel,
  pick,
  shuffled,
  train,
} from '@ebro/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classifier } from './index.ts';

const ENGLISH = 'good lovely bad dirty the room bed was not'.split(' ');
const SPANISH = 'buena preciosa mala sucia la sala cama era no'.split(' ');
const SMALL = { width: 16, size: 16, passes: 6, rate: 0.02 };

/** Translations share a vector, and the two words of each polarity nearly do. */
function vectorsOf(words) {
  const data = new Float32Array(words.length * 12);
  words.forEach((_, row) => {
    data[row * 12 + row] = 1;
    if (row < 4) data[row * 12 + 10 + (row >> 1)] = 2;
  });
  return { words, dimensions: 12, data };
}
const VECTORS = [vectorsOf(ENGLISH), vectorsOf(SPANISH)];

function labelled(text, label, raw = 0) {
  const sentences = [{ ...createSentence(text.split(' ')), opinion: { raw } }];
  return { id: text, text, label, sentences };
}

function corpus(count, make) {
  const random = createRandom(count);
  return Array.from({ length: count }, (_, index) => make(index % 2 === 0, random, index));
}

const REVIEWS = corpus(60, (good, random) => {
  const adjective = pick(good ? ['good', 'lovely'] : ['bad', 'dirty'], random);
  return labelled(`the ${pick(['room', 'bed'], random)} was ${adjective}`, good ? 'pos' : 'neg');
});

/** Trains a model, and returns a judge that reads it back from its bytes. */
async function learn(request, options = {}) {
  const model = decodeModel(encodeModel(await train(classifier, request)));
  const given = ['tokens', 'words', 'polarity', 'opinion'];
  const pipeline = await createPipeline([{ plugin: classifier, model, options }], { given });
  const judge = (text, raw = 0, order = undefined) =>
    pipeline.annotate([{ ...labelled(text, '', raw).sentences[0], order }]).sentiment;
  return Object.assign(judge, { model, pipeline });
}

describe.each([
  ['ngrams', undefined, ENGLISH],
  ['cnn', undefined, ENGLISH],
  ['lstm', undefined, ENGLISH],
  ['average', VECTORS, SPANISH],
  ['cnn', VECTORS, SPANISH],
  ['lstm', VECTORS, SPANISH],
])('%s, case %#', (model, vectors, [good, , bad, , the, room, , was]) => {
  const request = { train: REVIEWS, vectors, options: { model, ...SMALL } };

  test('labels a text, with probabilities and the word that decided', async () => {
    const judge = await learn(request, { explain: true });
    for (const [word, label, sign] of [
      [good, 'positive', 1],
      [bad, 'negative', -1],
    ]) {
      const result = judge(`${the} ${room} ${was} ${word}`);
      expect(result.label).toBe(label);
      expect(Math.sign(result.score)).toBe(sign);
      expect(result.probabilities[label]).toBeGreaterThan(0.8);
      expect(result.probabilities.positive + result.probabilities.negative).toBeCloseTo(1, 3);
      const [heaviest] = result.why.toSorted((a, b) => sign * (b.weight - a.weight));
      expect(heaviest.text).toBe(word);
    }
    expect(judge('constructor __proto__').score).not.toBeNaN();
    expect(judge.pipeline.annotate([]).sentiment.score).not.toBeNaN();
  });

  test('is the same for the same seed', async () => {
    const [first, second] = [await train(classifier, request), await train(classifier, request)];
    expect(second).toEqual(first);
  });
});

test('the averaging SVM ignores order', async () => {
  const judge = await learn({ train: REVIEWS, vectors: VECTORS });
  const texts = fc.array(fc.constantFrom(...ENGLISH, ...SPANISH, 'xyz'), { minLength: 1 });
  fc.assert(
    fc.property(texts, fc.nat(), (words, seed) => {
      const order = shuffled(words.keys(), createRandom(seed));
      const original = judge(words.join(' '));
      expect(judge(order.map((index) => words[index]).join(' '))).toEqual(original);
      expect(judge(words.join(' '), 0, order)).toEqual(original);
    }),
    { seed: 1 },
  );
});

test.each(['ngrams', 'cnn', 'lstm'])('%s heeds order, and the order layer', async (model) => {
  const texts = corpus(60, (good) =>
    good ? labelled('good not bad', 'pos') : labelled('bad not good', 'neg'),
  );
  const judge = await learn({ train: texts, options: { model, ...SMALL } });
  expect(judge('good not bad').label).toBe('positive');
  expect(judge('good not bad', 0, [2, 1, 0]).label).toBe('negative');
});

test("the rules' output decides where the words say nothing, unless it is left out", async () => {
  const texts = corpus(60, (good) => labelled('the room', good ? 'pos' : 'neg', good ? 2 : -2));
  const judge = await learn({ train: texts });
  expect(judge('la sala', 3)).toMatchObject({ label: 'positive', raw: 3 });
  expect(judge('la sala', -3).label).toBe('negative');
  const deaf = await learn({ train: texts, options: { rules: false } });
  expect(deaf('la sala', 3).score).toBe(deaf('la sala', -3).score);
});

test('probabilities follow how often a text has each label, or the class weights', async () => {
  const texts = corpus(400, (_, __, index) => labelled('the room', index % 5 ? 'pos' : 'neg'));
  const positive = async (balance) =>
    (await learn({ train: texts, options: { balance } }))('the room').probabilities.positive;
  expect(await positive(0)).toBeCloseTo(0.8, 1);
  expect(await positive(1)).toBeCloseTo(0.5, 1);
});

test('stars give three or four classes, and binary folds them', async () => {
  const words = ['awful', 'poor', 'average', 'decent', 'superb'];
  const texts = corpus(50, (_, __, n) => labelled(`was ${words[n % 5]}`, String(1 + (n % 5))));
  const labels = async (classes, binary) => {
    const judge = await learn({ train: texts, options: { classes } }, { binary });
    return words.map((word) => judge(`was ${word}`).label).join(' ');
  };
  expect(await labels(3)).toBe('negative negative neutral positive positive');
  expect(await labels(4)).toMatch(/^strong_negative negative \w+ positive strong_positive$/);
  for (const classes of [3, 4]) {
    expect(await labels(classes, true)).toMatch(/^(negative ){2,3}(positive ?){2,3}$/);
  }
});

test('one text of each class is enough', async () => {
  const judge = await learn({ train: [labelled('lovely bed', '5'), labelled('dirty room', '1')] });
  expect([judge('LOVELY').label, judge('dirtyyy').label]).toEqual(['positive', 'negative']);
});

test("a long document gets its passages' mean, weighted by their words", async () => {
  const { pipeline } = await learn({ train: REVIEWS, vectors: VECTORS, options: { rules: false } });
  const passages = ['the bed was good', 'bad'].map((text) => labelled(text));
  pipeline.process(passages);
  const conclude = (...parts) =>
    pipeline.conclude(parts.reduce((total, { tally }) => addTally(total, tally), [])).score;
  const [good, bad] = passages;
  expect(conclude(good, good, good)).toBeCloseTo(conclude(good), 3);
  expect(conclude(good, bad)).toBeLessThan(conclude(good));
  expect(conclude(good, bad)).toBeGreaterThan(conclude(bad));
});

test('ONLYLEX and NOLEX keep and drop the words of a lexicon', async () => {
  const request = { train: REVIEWS };
  const plain = await learn(request);
  const [only, without] = await Promise.all(
    ['onlylex', 'nolex'].map((ablation) => learn(request, { ablation, lexicon: ['good'] })),
  );
  expect(only('the Good bed was bad')).toEqual(plain('good'));
  expect(without('the Good bed was bad')).toEqual(plain('the bed was bad'));
});

test.each([
  [{ train: [] }, /training data is empty/],
  [{ train: [{ id: '1', text: '', label: 'pos', sentences: [] }] }, /has no words/],
  [{ train: REVIEWS, options: { model: 'average' } }, /needs word vectors/],
  [{ train: REVIEWS, vectors: VECTORS, options: { model: 'ngrams' } }, /does not read word vec/],
  [{ train: REVIEWS, vectors: [VECTORS[1]] }, /only 0% of the training words have a vector/],
  [{ train: REVIEWS, vectors: [VECTORS[0], { ...VECTORS[1], dimensions: 6 }] }, /12 and 6/],
  [{ train: REVIEWS.map((r) => ({ ...r, sentences: [createSentence(['a'])] })) }, /rules=false/],
])('a request that cannot work names its cause: %#', async (request, message) => {
  await expect(train(classifier, request)).rejects.toThrow(message);
});
