import { createPipeline, createSentence, type Layer, type Sentence } from '@ebro/core';
import { describe, expect, it } from 'vitest';
import { createConverter, loadTagset, retag } from './index.ts';

/** Words as `form/lemma/tag`; a form that starts with `+` shares the token before it. */
function sentenceOf(line: string, column: 'upos' | 'xpos'): Sentence {
  const items = line.split(' ').map((item) => item.split('/'));
  const sentence = createSentence(items.map(([form]) => form.replace('+', '')));
  sentence.words.forEach((word, index) => {
    const [form, lemma, tag] = items[index];
    const [head, ...features] = tag.split('|');
    Object.assign(word, { lemma, [column]: head, feats: features.join('|') || undefined });
    if (form.startsWith('+')) word.token = sentence.words[index - 1].token;
  });
  return sentence;
}

async function run(sentence: Sentence, options: object, given: Layer) {
  const pipeline = await createPipeline([{ plugin: retag, options }], { given: ['words', given] });
  pipeline.annotate([sentence]);
  return { layers: pipeline.layers, xpos: sentence.words.map(({ xpos }) => xpos).join(' ') };
}

describe('retag', () => {
  it('gives UPOS and features for native tags', async () => {
    const sentence = sentenceOf('las/el/Dfp vio/ver/V3sei0', 'xpos');
    const { layers } = await run(sentence, { from: 'galena' }, 'xpos');
    expect(layers).toContain('feats');
    expect(sentence.words.map(({ upos, feats }) => [upos, feats])).toEqual([
      ['DET', 'Definite=Def|Gender=Fem|Number=Plur|PronType=Art'],
      ['VERB', 'Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin'],
    ]);
  });

  it.each([
    ['he/haber/VHPI1S comido/comer/VLPXMS', 'V1spi0CT1 V0s0pmCT2'],
    ['fue/ser/VSXI3S ya/ya/ADVT vista/ver/VLPXFS', 'V3sei0PCT1 Wn V0s0pfPCT2'],
    ['ha/haber/VHPI3S sido/ser/VSPX vista/ver/VLPXFS', 'V3spi0PCT1 V0s0pmPCT2 V0s0pfPCT3'],
    ['ha/haber/VHPI3S sido/ser/VSPX útil/útil/ADJGMS', 'V3spi0CT1 V0s0pmCT2 Ams0'],
    ['haberlo/haber/VHINF visto/ver/VLPXMS', 'V000f0EP1CT1 V0s0pmCT2'],
    ['verse/ver/VLINF ver/ver/VLINF viendo/ver/VLGER', 'V000f0EP1 V000f0 V000g0'],
    ['del/del/PDEL mar/mar/NCMS ././.', 'P Dms Scms Q.'],
  ])('takes CRATER to GALENA with its marks: %s', async (line, expected) => {
    const { xpos } = await run(sentenceOf(line, 'xpos'), { from: 'crater', to: 'galena' }, 'xpos');
    expect(xpos).toBe(expected);
  });

  it('writes the Cuban tags over tokens and spans', async () => {
    const sentence = sentenceOf(
      'sin/sin/ADP duda/duda/NOUN ver/ver/VERB|VerbForm=Inf +lo/él/PRON|PronType=Prs ' +
        'a/a/ADP +el/el/DET sol/sol/NOUN',
      'upos',
    );
    sentence.spans = [{ from: 0, to: 2, kind: 'adverbial-phrase' }];
    const { xpos } = await run(sentence, { to: 'cuban' }, 'upos');
    expect(xpos).toBe(
      'adverbial-phrase adverbial-phrase infinitive-enclitic personal-pronoun ' +
        'contraction contraction common-noun',
    );
    expect(sentence.spans[0].tag).toBe('adverbial-phrase');
  });

  it('tells Penn tags apart by word and by the side of a quote', async () => {
    const line = '"/"/PUNCT can/can/AUX|VerbForm=Fin nobody/nobody/PRON|Number=Sing "/"/PUNCT';
    expect((await run(sentenceOf(line, 'upos'), { to: 'penn' }, 'upos')).xpos).toBe("`` MD NN ''");
  });

  it('refuses a tag of another tagset, and a missing layer', async () => {
    const sentence = sentenceOf('dog/dog/NN', 'xpos');
    await expect(run(sentence, { from: 'galena' }, 'xpos')).rejects.toThrow('"NN" is not a tag');
    await expect(run(sentence, { to: 'galena' }, 'xpos')).rejects.toThrow('needs upos');
  });
});

it('counts the words that lose each attribute', async () => {
  const converter = createConverter(await loadTagset('galena'), await loadTagset('penn'));
  for (let i = 0; i < 2; i++) {
    converter.convert(sentenceOf('casas/casa/Scfp de/de/P', 'xpos'));
    expect([...converter.losses()]).toEqual([['gender: feminine', i + 1]]);
  }
});
