import { decodeModel, encodeModel, train } from '@ebro/core';
import { expect, test } from 'vitest';
import { corpusOf, hostOf, SPANISH, tagWith } from '../../../test/tagged.ts';
import { brill } from './index.ts';

const options = { column: 'xpos', lexicalScore: 2, contextualScore: 2 };
const model = decodeModel(encodeModel(await train(brill, { train: corpusOf(SPANISH), options })));

/** Tags with some of the model's parts replaced by files. */
function tag(text, files = {}, trace = false) {
  const names = Object.fromEntries(Object.keys(files).map((name) => [name, name]));
  return tagWith({ plugin: brill, model, options: { ...names, trace } }, text, {
    host: hostOf(files),
  });
}
const tags = async (...given) => (await tag(...given)).map((word) => word.xpos).join(' ');

test('it learns rules for context and for unknown words, in readable form', async () => {
  expect(await tags('la vaca la mira felizmente')).toBe('D N P V R');
  const readable = brill.trainer.readable(model);
  expect(readable['contextual.txt']).toMatch(/^D P NEXTTAG V$/m);
  expect(readable['lexical.txt']).toMatch(/^e hassuf 1 R 3$/m);
});

test('the trace names the rule that changed a tag', async () => {
  const words = await tag('Ana la mira', {}, true);
  expect(words.map((word) => word.misc)).toEqual([
    undefined,
    'BrillRules=D P NEXTTAG V',
    undefined,
  ]);
});

test('the lexicon and the rules can be swapped with no retraining', async () => {
  expect(await tags('lo zumba', { lexicon: 'lo\tél\tD\nlo\tél\tP\nzumba\tzumbar\tV\n' })).toBe(
    'P V',
  );
  const files = { contextualRules: '\r\nD P RBIGRAM la Vaca \r\n', lexicalRules: 'N zz fchar V\n' };
  expect(await tags('la vaca la buzz', files)).toBe('P N D V');
});

test.each([
  [
    'contextualRules',
    'D P NEXTTAG V\nD P NEAR V',
    /contextualRules:2: there is no template "NEAR"/,
  ],
  ['contextualRules', 'D P SURROUNDTAG V', /:1: SURROUNDTAG takes 2/],
  ['contextualRules', '# ebro-brill 2', /version 2. Upgrade/],
  ['lexicalRules', 'e hassuf 1 ADV', /no tag "ADV"/],
  ['lexicalRules', 'e', /none of hassuf/],
])('a wrong line of %s is named: %s', async (name, text, message) => {
  await expect(tag('la', { [name]: text })).rejects.toThrow(message);
});
