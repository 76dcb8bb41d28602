import { createSentence } from '@ebro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documents, rewrite } from '../test/run.ts';
import { formatConllu, layersOf, parseConllu } from './index.ts';

const tabs = (text) => text.replace(/^\d.*$/gm, (line) => line.replaceAll(' ', '\t'));
const parse = (text) => parseConllu({ name: 'a.conllu', text });
const write = (parsed) =>
  parsed.flatMap(({ sentences }) => sentences.map((s) => formatConllu(s))).join('');
const line = (id, head = '_') => tabs(`${id} a _ _ _ _ ${head} dep _ _\n`);

const CORPUS = tabs(`# newdoc id = uno
# newpar
# sent_id = 1
1 Vengo venir VERB _ Mood=Ind 0 root 0:root Lang=es|Gloss=come
2-3 del _ _ _ Typo=Yes _ _ _ SpaceAfter=No
2 de de ADP _ _ 1 obl _ _
3 el el DET _ _ 1 det _ _
3.1 voy ir VERB _ _ _ _ 1:conj _
4 _ _ SYM _ _ 1 punct _ _

# newpar
1 Sí _ INTJ _ _ _ _ _ _

# newdoc_id = dos
1 # _ _ _ _ _ _ _ _

`);

test('documents, text and offsets are rebuilt', () => {
  const [first, second] = parse(CORPUS);
  expect([first.id, first.text, second.id, second.text]).toEqual([
    'uno',
    'Vengo del_\n\nSí',
    'dos',
    '#',
  ]);
  const [{ tokens, words }, next] = first.sentences;
  expect(tokens.map(({ start, end }) => first.text.slice(start, end))).toEqual([
    'Vengo',
    'del',
    '_',
  ]);
  expect(words.map(({ token, lemma, lang }) => [token, lemma, lang])).toEqual([
    [0, 'venir', 'es'],
    [1, 'de', undefined],
    [1, 'el', undefined],
    [2, '_', undefined],
  ]);
  expect([next.start, next.words[0].lemma]).toEqual([12, undefined]);
});

test('it is written back byte for byte, whole or streamed', async () => {
  expect(write(parse(CORPUS))).toBe(CORPUS);
  const long = CORPUS + line(1).concat('\n').repeat(40_000);
  expect(await rewrite('a.conllu', long, { format: 'conllu', content: 'annotation' }, {}, {})).toBe(
    long,
  );
  expect((await documents('a.conllu', long)).map(({ text }) => text)).toEqual(
    parse(long).map(({ text }) => text),
  );
});

test('a byte-order mark, CRLF and spare blank lines change nothing', async () => {
  const saved = `\uFEFF\n${CORPUS.replaceAll('\n\n', '\n \n\n').trimEnd()}`.replaceAll(
    '\n',
    '\r\n',
  );
  expect(parse(saved)).toEqual(parse(CORPUS));
  expect(await documents('a.conllu', saved, {}, 3)).toEqual(parse(CORPUS));
});

test.each([
  [`${line(1)}2 a\n`, /:2: expected 10 columns/],
  [line(1) + line(3), /:2: expected word 2/],
  [line(1) + line('2-3') + line(2), /:2: the range goes past/],
  [line('1-1') + line(1), /:1: the range "1-1"/],
  [line(1, 0) + line(2, 7), /:2: HEAD is past/],
  [line(1, 'x'), /:1: HEAD is "x"/],
  [`${line(1)}# late\n`, /:2: a comment inside/],
])('a broken line is named, and can be skipped with its sentence (%#)', async (text, message) => {
  expect(() => parse(text)).toThrow(message);
  const bad = [];
  const [{ sentences }] = await documents('a.conllu', `${text}\n${line(1)}`, {
    onBad: (e) => bad.push(e),
  });
  expect([bad.length, sentences.length]).toEqual([1, 1]);
});

test('layers are those that the sentences have whole', () => {
  const [{ sentences }] = parse(CORPUS);
  expect(layersOf([sentences[0]])).toEqual([
    'tokens',
    'words',
    'upos',
    'feats',
    'lemma',
    'wordLang',
    'tree',
  ]);
  expect(layersOf([sentences[1]])).toEqual(['tokens', 'words', 'upos']);
  expect(layersOf(parse(line(1, 0) + line(2, 3) + line(3, 2))[0].sentences)).not.toContain('tree');
});

test('spans, alternatives and scores go to MISC and comments', () => {
  const sentence = createSentence(['3', 'km']);
  sentence.spans = [{ from: 0, to: 2, kind: 'measure', lemma: '3,0|km' }];
  sentence.opinion = { raw: 1 / 3 };
  sentence.words[1].lang = 'es';
  sentence.words[1].alternatives = [
    { upos: 'NOUN', feats: 'A=1|B=2', probability: 0.9 },
    { xpos: 'Z' },
  ];
  expect(formatConllu(sentence, 's')).toBe(
    tabs(`# sent_id = s
# text = 3 km
# sentiment_raw = 0.3333
1 3 _ _ _ _ _ _ _ Span=measure:1-2|SpanLemma=3%2C0%7Ckm
2 km _ _ _ _ _ _ _ Lang=es|Alternatives=NOUN+A=1+B=2:0.9,Z

`),
  );
});

test('fresh documents are numbered, and scoring again replaces the old score', async () => {
  const spec = { format: 'conllu', content: 'annotation' };
  const once = await rewrite('a', 'mal\n\nfeo\n', spec, { format: 'lines' });
  expect(once.match(/^# (newdoc id|sent_id|sentiment_label) .*/gm).slice(3)).toEqual([
    '# newdoc id = 3',
    '# sentiment_label = negative',
    '# sent_id = 2',
  ]);
  expect(await rewrite('a.conllu', once, spec)).toBe(once);
});

test('no text can break the format, and what is read is written back', () => {
  const form = fc
    .string({
      unit: fc.oneof(
        fc.constantFrom(...'\t\n\r_# |a'),
        fc.string({ unit: 'binary', maxLength: 1 }),
      ),
      minLength: 1,
    })
    .filter(Boolean);
  fc.assert(
    fc.property(fc.array(fc.tuple(form, fc.boolean()), { minLength: 1 }), (words) => {
      const sentence = createSentence(words.map(([text]) => text));
      sentence.tokens.forEach((token, index) => (token.spaceAfter = words[index][1]));
      const written = formatConllu(sentence);
      const [read] = parse(written);
      expect(read.sentences[0].tokens.map(({ spaceAfter }) => spaceAfter)).toEqual(
        words.map(([, space]) => space),
      );
      expect(write([read])).toBe(written);
    }),
  );
});
