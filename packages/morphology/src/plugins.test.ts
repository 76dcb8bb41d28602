import { createPipeline, createSentence, decodeModel, encodeModel, train } from '@ebro/core';
import type { Host, Pack, Reading } from '@ebro/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyzer, generateForms, lemmatizer } from './index.ts';

/** Each word is `form/UPOS/lemma`. */
function sentenceOf(text: string) {
  const fields = text.split(/\s+/).map((word) => word.split('/'));
  const sentence = createSentence(fields.map(([form]) => form));
  fields.forEach(([, upos, lemma], index) => Object.assign(sentence.words[index], { upos, lemma }));
  return sentence;
}

const corpusOf = (text: string) => [{ id: '1', text, sentences: [sentenceOf(text)] }];

function resourcesWith(files: Record<string, string>) {
  const pack: Pack = {
    id: 'toy',
    name: 'Toy',
    files: Object.keys(files),
    locate: (file) => new URL(`file:///${file}`),
    terms: { licence: 'MIT', sources: [] },
  };
  const nameOf = (location: string | URL) => String(location).slice('file:///'.length);
  const read = async (location: string | URL) => new TextEncoder().encode(files[nameOf(location)]);
  return { pack, host: { nameOf, read } as Host };
}

const CORPUS = corpusOf(`gatos/NOUN/gato perros/NOUN/perro libros/NOUN/libro Casas/NOUN/casa
  mesa/NOUN/mesa luces/NOUN/luz camión/NOUN/camión cantan/VERB/cantar hablan/VERB/hablar
  miran/VERB/mirar fue/AUX/ser Madrid/PROPN/Madrid Lugo/PROPN/Lugo 1.200/NUM/1200 3.500/NUM/3500`);

describe('lemmatizer', async () => {
  const model = decodeModel(encodeModel(await train(lemmatizer, { train: CORPUS })));
  const load = (files = {}) =>
    createPipeline([{ plugin: lemmatizer, model }], {
      ...resourcesWith(files),
      given: ['words', 'upos'],
    });
  const lemmasOf = async (text: string, files = {}, candidates?: Reading[]) => {
    const sentence = sentenceOf(text);
    for (const word of sentence.words) word.candidates = candidates;
    (await load(files)).annotate([sentence]);
    return sentence.words.map(({ lemma }) => lemma).join(' ');
  };

  it.each([
    ['unseen forms', 'barcos/NOUN saltan/VERB Vigo/PROPN', 'barco saltar Vigo'],
    ['irregular forms', 'fue/AUX Fue/VERB', 'ser ser'],
    ['careless typing', 'camion/NOUN GATOS/NOUN gatooos/NOUN', 'camión gato gato'],
    ['figures', '7.900/NUM 12,5/NUM', '7900 12,5'],
    ['addresses and emoji', 'yo@Casas.es/NOUN 😀/VERB', 'yo@Casas.es 😀'],
  ])('handles %s', async (_, text, expected) => {
    expect(await lemmasOf(text)).toBe(expected);
  });

  it('gives any word a lemma', async () => {
    const pipeline = await load();
    const property = fc.property(
      fc.string({ unit: 'binary', minLength: 1, maxLength: 80 }),
      (form) => {
        expect(
          pipeline.annotate([createSentence([form])]).sentences[0].words[0].lemma,
        ).toBeTruthy();
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it("takes an analyser's reading of the same category, but not its guess", async () => {
    const reading = { lemma: 'soltar', upos: 'VERB' };
    expect(await lemmasOf('sueltan/VERB', {}, [reading])).toBe('soltar');
    expect(await lemmasOf('sueltan/VERB', {}, [{ ...reading, guessed: true }])).toBe('sueltar');
  });

  it("prefers the pack's list, however it was saved", async () => {
    const list = '\ufeff# ebro-lemmas 1\r\n\r\ngatos\tgatu \r\nta\u0301s\ttar\tAUX\r\n';
    const text = 'Gatos/NOUN tás/VERB tas/VERB perros/NOUN';
    expect(await lemmasOf(text, { 'lemmas.tsv': list })).toBe('gatu tar tar perro');
  });

  it.each([
    ['# ebro-lemmas 2', 'lemmas.tsv:1: the list is in version 2'],
    ['a\tb\ngatos gatu', 'lemmas.tsv:2: expected a form, a lemma'],
    ['gatos\tNOUN\tgatu', 'lemmas.tsv:1: "gatu" is not a UPOS tag'],
  ])('refuses the list %j', async (list, message) => {
    await expect(load({ 'lemmas.tsv': list })).rejects.toThrow(message);
  });

  it('refuses to train with no lemmas', async () => {
    await expect(train(lemmatizer, { train: corpusOf('gatos/NOUN') })).rejects.toThrow('no lemmas');
  });
});

const GRAMMAR = String.raw`version: 1
defaults: '+:0'
rules: ['z:c <=> _ \+e']
series: { numbers: [Number=Sing, Number=Plur] }
classes:
  vowel: [{ suffixes: 0 s, each: numbers }]
  consonant: [{ suffixes: 0 es, each: numbers }]
inherent: { NOUN: Gender }
paradigms:
  NOUN:
    - { lemmas: '-[aeo]', stems: { '>': vowel } }
    - { lemmas: -z, stems: { '>': consonant } }
words: [{ upos: NOUN, feats: Gender=Fem, lemmas: voz }]
`;

describe('analyzer', async () => {
  const resources = resourcesWith({ 'morphology.yaml': GRAMMAR });
  const model = decodeModel(encodeModel(await train(analyzer, { train: CORPUS, ...resources })));
  const load = (grammar: string) =>
    createPipeline([{ plugin: analyzer, model }], {
      ...resourcesWith({ 'morphology.yaml': grammar }),
      given: ['words'],
    });
  const pipeline = await load(GRAMMAR);
  const readingsOf = (form: string) =>
    pipeline.annotate([createSentence([form])]).sentences[0].words[0].candidates ?? [];

  it("joins the description's stems and the treebank's to their suffixes", () => {
    expect(readingsOf('voces')[0]).toEqual({
      lemma: 'voz',
      upos: 'NOUN',
      feats: 'Gender=Fem|Number=Plur',
    });
    expect(readingsOf('mesas')[0]).toEqual({ lemma: 'mesa', upos: 'NOUN', feats: 'Number=Plur' });
    expect(readingsOf('fue')[0]).toEqual({ lemma: 'ser', upos: 'AUX' });
  });

  it('applies a rule always in its context and never outside it', () => {
    expect([...readingsOf('vozes'), ...readingsOf('voc')].filter((r) => !r.guessed)).toEqual([]);
  });

  it('analyses every form that it generates', async () => {
    const entries = await generateForms({ ...resources, model });
    expect(entries.map(({ form }) => form)).toContain('luces');
    for (const { form, ...reading } of entries) expect(readingsOf(form)).toContainEqual(reading);
  });

  it('gives any word a reading', () => {
    const form = fc.string({ unit: 'binary', minLength: 1, maxLength: 80 });
    fc.assert(
      fc.property(form, (text) => readingsOf(text).length > 0),
      { seed: 1 },
    );
  });

  it.each([
    ['version: 1', 'version: 2', ':1: version: newer than version 1'],
    [' <=> ', ' ', ':3: expected a rule'],
    ['+e', '+(e', ':3: Invalid regular expression'],
    ['+e', '+{V}', ':3: there is no set "V"'],
    ['0 s,', '0 s x,', ':6: there is no series "numbers" of 3 cells'],
    ['0 s,', '0 s, next: vowel,', ':6: no class "vowel"'],
    ["'>': consonant", "'>': other", ':12: no class "other"'],
  ])('names the line when %j becomes %j', async (from, to, message) => {
    await expect(load(GRAMMAR.replace(from, to))).rejects.toThrow(`morphology.yaml${message}`);
  });
});
