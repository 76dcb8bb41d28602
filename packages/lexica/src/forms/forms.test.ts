import { createPipeline } from '@ebro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { corpusOf, hostOf } from '../../../../test/tagged.ts';
import {
  buildFormLexicon,
  combineFormLexica,
  describeAmbiguity,
  dictionary,
  formatFormLexicon,
  orderByAmbiguityClass,
  parseFormLexicon,
} from '../index.ts';

const lexiconOf = (line) => buildFormLexicon(corpusOf([line])[0].sentences[0].words);
const tagsOf = (lexicon, form) => lexicon.get(form).map(({ xpos }) => xpos);
const parse = (text) => parseFormLexicon({ name: 'forms.tsv', text });

test('tags go by frequency, and the primary lexicon leads a combination', () => {
  const own = lexiconOf('la/P la/D la/D');
  expect(tagsOf(combineFormLexica(own, lexiconOf('la/N la/P')), 'la')).toEqual(['D', 'P', 'N']);
});

test('an external lexicon takes the commonest order of each ambiguity class', () => {
  const corpus = lexiconOf('como/V como/N casa/N casa/V cena/N cena/V');
  const ordered = orderByAmbiguityClass(lexiconOf('vela/V vela/N bajo/V bajo/A'), corpus);
  expect([tagsOf(ordered, 'vela'), tagsOf(ordered, 'bajo')]).toEqual([
    ['N', 'V'],
    ['V', 'A'],
  ]);
});

test('ambiguity by form and by running word', () => {
  const lexicon = lexiconOf('la/P la/D mesa/N');
  expect(describeAmbiguity(lexicon)).toEqual({ byTagCount: [0, 1, 1], meanTags: 1.5 });
  expect(describeAmbiguity(lexicon, ['la', 'la', 'la', 'mesa', 'x'])).toEqual({
    byTagCount: [1, 1, 3],
    meanTags: 1.75,
  });
});

test('a list comes back from its file', async () => {
  const form = fc.stringMatching(/^[añ",;#]{1,4}$/);
  const entry = fc.record({ form, lemma: form, upos: fc.constantFrom('NOUN', 'X') });
  await fc.assert(
    fc.asyncProperty(fc.array(entry, { minLength: 1 }), async (entries) => {
      const lexicon = buildFormLexicon(entries);
      expect(buildFormLexicon(await parse(formatFormLexicon(lexicon)))).toEqual(lexicon);
    }),
  );
});

test('a list may be a spreadsheet with its own column order', async () => {
  expect(await parse('Words;;\r\nTag;Form;Lemma\r\nverb;tuitean;tuitear\r\n')).toEqual([
    { form: 'tuitean', lemma: 'tuitear', upos: 'VERB' },
  ]);
});

test.each([
  ['a\ta\tNOUN\nb\tb\tNOUM', /forms.tsv:2: "NOUM"/],
  ['casa\tNOUN', /:1: "NOUN" is in the lemma's column/],
  ['a\ta\tNOUN\tplural', /not a list of features/],
  ['# ebro-forms 2\na\ta\tX', /version 2/],
  ['\n', /no forms/],
])('a wrong list is refused: %j', async (text, message) => {
  await expect(parse(text)).rejects.toThrow(message);
});

test("a dictionary corrects tags and lemmas, and keeps the tagger's choice among its readings", async () => {
  const host = hostOf({
    mine: 'wifis\twifi\tNOUN\tNumber=Plur\nvela\tvela\tNOUN\nvela\tvelar\tVERB\n',
  });
  const pipeline = await createPipeline([{ plugin: dictionary, options: { file: 'mine' } }], {
    host,
    given: ['words', 'upos'],
  });
  const [{ words }] = pipeline.annotate(
    corpusOf(['Wifis/PROPN vela/VERB y/CCONJ'], 'upos')[0].sentences,
  ).sentences;
  expect(words.map(({ upos, lemma }) => [upos, lemma])).toEqual([
    ['NOUN', 'wifi'],
    ['VERB', 'velar'],
    ['CCONJ', undefined],
  ]);
});
