import { definePlugin, sentencesOf, type Layer, type Model, type Plugin } from '@ebro/core';
import en from '@ebro/lang-en';
import es from '@ebro/lang-es';
import { describe, expect, test } from 'vitest';
import { compose } from '../src/compose.ts';
import { load, type Options } from '../src/index.ts';

const TAGS: Layer[] = ['upos', 'feats', 'lemma'];

async function order(options: Options, pack = es) {
  return (await compose(pack, options)).steps.map(({ plugin }) => plugin.name).join(' ');
}

function stranger(requires: Layer[], provides: Layer[], fields = {}, name = 'mine'): Plugin {
  return definePlugin({
    name,
    requires,
    provides,
    load: async () => ({
      process(passages) {
        for (const { words } of sentencesOf(passages)) {
          for (const word of words) Object.assign(word, fields);
        }
      },
    }),
  });
}

function modelFor(plugin: string): Model {
  return { info: { plugin, version: 1 }, config: {}, tensors: {} };
}

describe('the order of plugins', () => {
  test.each<[Options, string]>([
    [{}, 'tokenizer neural lemmatizer polarity rules verdict'],
    [{ layers: [] }, 'tokenizer'],
    [{ layers: TAGS }, 'tokenizer neural lemmatizer'],
    [{ layers: ['order'] }, 'tokenizer neural reordering'],
    [{ layers: TAGS, plugins: ['recognizer'] }, 'tokenizer neural lemmatizer recognizer'],
    [
      { layers: TAGS, settings: { retag: { to: 'cuban' } } },
      'tokenizer neural lemmatizer recognizer retag',
    ],
    [{ models: [modelFor('classifier')] }, 'tokenizer neural lemmatizer polarity rules classifier'],
    [{ given: ['tokens', 'words', ...TAGS, 'tree'] }, 'polarity rules verdict'],
  ])('%j', async (options, expected) => {
    expect(await order(options)).toBe(expected);
  });

  test('a model chooses its tagger', async () => {
    expect(await order({ layers: TAGS, models: [modelFor('brill')] }, en)).toMatch(
      /^tokenizer brill /,
    );
  });

  test.each<[Layer[], Layer[], string]>([
    [['words'], ['spans'], 'tokenizer mine neural lemmatizer polarity rules verdict'],
    [['upos'], ['lemma'], 'tokenizer neural mine polarity rules verdict'],
    [['lemma'], ['polarity'], 'tokenizer neural lemmatizer mine rules verdict'],
    [['opinion'], ['sentiment'], 'tokenizer neural lemmatizer polarity rules mine'],
    [[], ['tokens', 'words'], 'mine neural lemmatizer polarity rules verdict'],
  ])('a plugin from %j to %j', async (requires, provides, expected) => {
    expect(await order({ plugins: [stranger(requires, provides)] })).toBe(expected);
  });

  test('plugins at one place keep their order', async () => {
    const plugins = ['a', 'b'].map((name) => stranger(['lemma'], [], {}, name));
    expect(await order({ layers: TAGS, plugins })).toBe('tokenizer neural lemmatizer a b');
  });

  test.each<[Options, RegExp]>([
    [{ settings: { rulez: {} } }, /"rulez", which is not in this pipeline/],
    [{ settings: { hmm: {} } }, /"hmm", which is not in this pipeline/],
    [{ settings: { verdict: { binary: 3 } } }, /^verdict\.binary/],
    [{ models: [modelFor('hmm'), modelFor('hmm')] }, /two models/],
    [{ tagger: 'verdict' }, /"verdict" is not a tagger/],
  ])('refuses %j', async (options, message) => {
    await expect(load([es, en], options)).rejects.toThrow(message);
  });
});

describe('who owns a layer', () => {
  const wordsOf = async (options: Options) =>
    (await load(es, options)).analyze('Las camas son cómodas.').sentences[0].words;

  test('tags alone come with no tree', async () => {
    expect((await wordsOf({ layers: TAGS }))[1]).toMatchObject({ lemma: 'cama', head: undefined });
  });

  test('after another tagger the network writes only the tree', async () => {
    const words = await wordsOf({ tagger: stranger(['words'], ['upos'], { upos: 'X' }) });
    expect(words[1]).toMatchObject({ upos: 'X', feats: undefined, deprel: 'nsubj' });
  });

  test("a stranger's parser takes the tree from the network", async () => {
    const parser = stranger(['upos'], ['tree'], { head: 0, deprel: 'dep' });
    const words = await wordsOf({ layers: TAGS, plugins: [parser] });
    expect(words[1]).toMatchObject({ upos: 'NOUN', deprel: 'dep' });
  });

  test('native tags are mapped to universal ones, or else the network gives those', async () => {
    const tagger = stranger(['words'], ['xpos'], { xpos: 'Scfp' });
    const mapped = await wordsOf({ tagger, layers: TAGS, settings: { retag: { from: 'galena' } } });
    expect(mapped[0]).toMatchObject({ xpos: 'Scfp', upos: 'NOUN' });
    expect((await wordsOf({ tagger, layers: TAGS }))[0]).toMatchObject({
      xpos: 'Scfp',
      upos: 'DET',
    });
  });
});
