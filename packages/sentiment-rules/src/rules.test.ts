import { createPipeline, createSentence } from '@ebro/core';
import { host as realHost } from '@ebro/core/host';
import { polarity } from '@ebro/lexica';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rules, runExamples, verdict } from './index.ts';

const FILES = {
  'polarity.tsv':
    'grande\t1.87\nbonito\t3.5\nbueno\t3\ncaro\t-2\nmal\t-3\ntremendo\t1\nsin duda\t0\nno volver\t-3\nvaler la pena\t3\nfalta\t-2',
  'rules.yaml': `version: 1
lists:
  boosters: { 'muy, tremendo': 0.25, un poco: -0.3 }
  negators: no, nunca, nada
  privatives: sin, falta de
  postpositions: gabe
  scarcity: poco
  excess: demasiado
  wishes: podría ser
  concessives: aunque
  presence: hay
  adversatives: pero
  irrealis: si
weights: { negative: 1, repeated: 1 }
verdict: { neutral: 0.9, tie: positive, ending: 0 }`,
  'examples.yaml': 'version: 1\npositive:\n  - bueno\n  - caro\nneutral: [mesa]',
};
const pack = { id: 'xx', files: Object.keys(FILES), locate: (file) => new URL(`pack:/${file}`) };
const host = {
  ...realHost,
  nameOf: String,
  read: async (location) => {
    const text = FILES[String(location).replace('pack:/', '')];
    return text === undefined ? realHost.read(location) : new TextEncoder().encode(text);
  },
};

/** Words are written form/head/relation/UPOS. With no head, a word hangs from the first. */
function parse(text, start = 0) {
  const fields = text.split(' ').map((word) => word.split('/'));
  const forms = fields.map(([form]) => form);
  const sentence = createSentence(forms, start);
  fields.forEach(([, head, deprel = 'dep', upos = 'X'], at) => {
    Object.assign(sentence.words[at], { head: Number(head ?? Math.min(at, 1)), deprel, upos });
  });
  return sentence;
}

async function load({ binary, ...options } = {}) {
  const steps = [
    polarity,
    { plugin: rules, options },
    { plugin: verdict, options: { ...options, binary } },
  ];
  const pipeline = await createPipeline(steps, { pack, host, given: ['words', 'upos', 'tree'] });
  const judge = (...texts) => pipeline.annotate(texts.map((text) => parse(text)));
  return { pipeline, judge, raw: (...texts) => judge(...texts).sentiment.raw };
}
const withSource = (yaml) => load({ source: `version: 1\n${yaml}` });

const sisa = await load({ rules: 'sisa' });
const full = await load({ explain: true });

describe("the paper's operations", () => {
  test.each([
    ['weighting', 'muy/2/advmod/ADV grande/0', 2.3375],
    ['shift', 'no/3/advmod es/3/cop bonito/0', -0.5],
    ['priority', 'no/3/advmod muy/3/advmod/ADV bonito/0', 0.375],
    ['a booster on a booster', 'muy/2/advmod/ADV muy/3/advmod/ADV bueno/0', 3 * 1.25 ** 2],
    ['two equal triggers', 'no/2/advmod bonito/0 no/4/advmod bueno/2/conj', -1.5],
    ['a neutral subject', 'él/3/nsubj no/3/advmod parece/0 bonito/3/xcomp', -0.5],
    ['the head as left branch', 'bueno/0 pero/3/cc/CCONJ caro/1/conj', 0.25],
    ['irrealis', 'si/3/mark es/3/cop bueno/0', 0],
    ['a trigger loses its score', 'tremendo/2/amod/ADJ hotel/0', 0],
    ['nothing more', 'sin/2/case bueno/0', 3],
  ])('%s', (_, text, raw) => expect(sisa.raw(text)).toBeCloseTo(raw));

  test('none', async () => {
    expect((await load({ rules: 'none' })).raw('no/2/advmod bueno/0')).toBe(3);
  });
});

describe('the default rules', () => {
  test.each([
    ['no/2 bueno/0', 'negative'],
    ['no/4 está/4 nada/4 mal/0', 'positive'],
    ['nada/0 bueno/1', 'negative'],
    ['no/2 volver/0 nunca/2', 'negative'],
    ['no/2 valer/0 la/4 pena/2', 'negative'],
    ['sin duda bueno', 'positive'],
    ['bueno gabe', 'negative'],
    ['poco bueno', 'negative'],
    ['un poco bueno', 'positive'],
    ['demasiado grande', 'negative'],
    ['no/2 hay/0 wifi/2', 'negative'],
    ['no/2 sé/0', 'neutral'],
    ['no/2 sé/0 ,/4 bonito/2', 'positive'],
    ['podría ser bueno', 'negative'],
    ['aunque bueno , caro mal', 'negative'],
    ['bueno pero mal', 'negative'],
    ['tremendo/2 hotel/0', 'positive'],
    ['hotel falta de higiene', 'negative'],
    ['bueno ?', 'neutral'],
  ])('%s is %s', (text, label) => expect(full.judge(text).sentiment.label).toBe(label));

  test('negative concord counts once', () => {
    expect(full.raw('nunca/3 no/3 bueno/0 nada/3')).toBe(full.raw('no/2 bueno/0'));
  });
});

describe('traces', () => {
  test('say which rule changed what, and where', () => {
    const { sentences, sentiment } = full.judge('no/3 muy/3 bueno/0');
    const { contributions, changes } = sentences[0].opinion.trace;
    expect(contributions).toMatchObject([{ text: 'bueno', start: 7, end: 12, value: 3 }]);
    expect(changes).toMatchObject([
      { rule: 'intensification', start: 3, end: 6, scope: [2], before: 3, after: 3.75 },
      { rule: 'negation', text: 'no', trigger: 0, before: 3.75 },
    ]);
    expect(sentiment.why).toMatchObject([{ text: 'bueno', modifiers: ['muy', 'no'] }]);
  });

  test('for any heads, even cyclic, shares sum to the score and explaining changes nothing', async () => {
    const quiet = await load();
    const forms = 'no muy poco un sin duda pero , ? bueno mal tremendo valer la pena demasiado hay';
    const word = fc.tuple(fc.constantFrom(...forms.split(' ')), fc.nat(12));
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 12 }), (words) => {
        const text = words.map((fields) => fields.join('/')).join(' ');
        const { sentences, sentiment } = full.judge(text);
        const { raw, trace } = sentences[0].opinion;
        expect(trace.contributions.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(raw);
        expect(quiet.raw(text)).toBe(sentiment.raw);
        expect(Math.abs(sentiment.score)).toBeLessThan(1);
      }),
      { numRuns: 300 },
    );
  });

  test('a deep tree is scored and an endless sentence is refused', () => {
    const chain = (length) => Array.from({ length }, (_, head) => `bueno/${head}`).join(' ');
    expect(sisa.raw(chain(5000))).toBe(15000);
    expect(() => sisa.raw(chain(5001))).toThrow('over 5000');
  });
});

describe('rule files', () => {
  test.each([
    ['rules: { negation: { weight: -2, shift: 0 } }', 'no/2 bueno/0', -3],
    ['rules: { intensification: { enabled: false } }', 'muy bueno', 3],
    ['lists: { boosters: { muy: false, re: 1 } }', 're bueno muy bueno', 9],
    ['rules: { ha: { when: [{ words: ja ja }], weight: -2, scope: [all] } }', 'bueno JA ja', -3],
    ['rules: { x: { when: [{ polarity: negative }], levels: 0, weight: 1 } }', 'caro bueno', -1],
    ['base: sisa\nweights: { negative: 1.5 }', 'poco caro', -3],
    ['weights: { repeated: 0.5 }', 'bueno bueno bueno', 5.25],
  ])('%s', async (yaml, text, raw) => expect((await withSource(yaml)).raw(text)).toBeCloseTo(raw));

  test.each([
    ['rules:\n  negaton: { shift: 3 }', 'rules.source:3: rule "negaton" is new'],
    ['rules:\n  x: { when: [{ list: nope }], shift: 1 }', 'unknown list "nope"'],
    ['rules:\n  x: { when: [{ words: a }] }', 'changes nothing'],
    ['rules:\n  negation:\n    scope: [up]', 'rules.source:4: rules.negation.scope.0'],
    ['lists:\n  negations: nun', 'rules.source:3: no rule reads the list "negations"'],
  ])('refuses %j', (yaml, message) => expect(withSource(yaml)).rejects.toThrow(message));

  test('reads no-break spaces and lone carriage returns, and names an empty file', async () => {
    const source = 'version:\u00a01\rweights:\r\u00a0\u00a0negative: 2\r';
    expect((await load({ source })).raw('caro')).toBeLessThan(full.raw('caro'));
    await expect(load({ source: '# soon\n' })).rejects.toThrow('the file is empty');
  });

  test('refuses endless nesting', async () => {
    await expect(withSource(`rules: ${'['.repeat(20_000)}${']'.repeat(20_000)}`)).rejects.toThrow(
      'nesting exceeded',
    );
  });

  test('refuses a newer version', async () => {
    await expect(load({ source: 'version: 2' })).rejects.toThrow('newer version');
  });
});

describe('verdict', () => {
  test('binary never says neutral', async () => {
    expect(full.judge('mesa').sentiment).toMatchObject({ label: 'neutral', score: 0, raw: 0 });
    expect((await load({ binary: true })).judge('mesa').sentiment.label).toBe('positive');
  });

  test('the ending weighs the same however the document is cut into passages', async () => {
    const { pipeline } = await withSource('verdict: { ending: 4 }');
    const [first, second] = [parse('bueno'), parse('mal', 6)];
    const passages = [
      { offset: 0, text: 'bueno ', sentences: [first] },
      { offset: 6, text: 'mal', sentences: [second] },
    ];
    pipeline.process(passages);
    const tally = passages[0].tally.map((value, at) => value + passages[1].tally[at]);
    expect(pipeline.conclude(tally)).toEqual(pipeline.annotate([first, second]).sentiment);
    expect(pipeline.conclude(tally)).toMatchObject({ label: 'negative', raw: 0 });
  });
});

test('examples that fail come with their line and document', async () => {
  const { count, failures } = await runExamples({ analyze: full.judge }, { host, pack });
  expect(count).toBe(3);
  expect(failures).toMatchObject([
    { text: 'caro', expected: 'positive', line: 4, document: { sentiment: { label: 'negative' } } },
  ]);
});
