import { EbroError } from '@ebro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLexicon } from '../lexicon.ts';
import { parseBilingual } from './bilingual.ts';
import { LEXICON_FORMATS, parseLexicon } from './lexicon.ts';

async function read(text, name = 'words.txt', options = {}) {
  const { entries } = await parseLexicon({ name, text }, options);
  return entries.map(({ term, score, upos = '' }) => `${term} ${score} ${upos}`.trim());
}

test.each([
  ['TSV', '# ebro-lexicon 1\npésimo\t-4.5\nde lujo\t4\n'],
  ['CRLF, blanks and spaces', '\r\n Pésimo \t-4.5 \r\n\t\r\nde  lujo\t+4\t\r\n'],
  ['NFD and a true minus', 'pésimo\t−4.5\nde_lujo\t4'.normalize('NFD')],
  ['semicolons', 'pésimo;-4,5\nde lujo;4'],
  ['a line that names the separator', 'sep=;\r\npésimo;-4,5\r\nde lujo;4'],
  ['a total', 'pésimo;-4,5\nde lujo;4\nTotal;-0,5'],
  ['quoted cells', '"pésimo","-4,5"\n"de lujo","4"'],
  ['a title and a heading', 'Mi léxico;;\n;;\nNota;PUNTUACIÓN;Término\na;-4,5;pésimo\n;4;de lujo'],
])('%s', async (_, text) => expect(await read(text)).toEqual(['pésimo -4.5', 'de lujo 4']));

test('"total" is a word when it is not the sum', async () => {
  expect(await read('malo,-2\nbueno,3\ntotal,2')).toContain('total 2');
});

test('classes, tags, hashtags and duplicates', async () => {
  const text = '# note\n#fail\tNEGATIVE\ncaro\t-1\tadj\ncaro\t-2\tADJ\n:D\t3';
  expect(await read(text)).toEqual(['#fail -3', 'caro -1.5 ADJ', ':D 3']);
});

test.each([
  ['bueno\t3\nmalo\tx', 'words.txt:2: "x" is not a score'],
  ['bueno\t3\n\nmalo', 'words.txt:3: the score is missing'],
  ['term,score\n', 'has no entries'],
  ['\x1b[1mbueno\t3', 'escape code'],
  ['bueno\t30', 'outside -5 to 5'],
  ['bueno,2,5', '"5" is not a Universal Dependencies tag'],
  ['# ebro-lexicon 2\nbueno\t3', 'version 2'],
  ['bueno,1\n"malo,2', 'words.txt:2: a quoted cell'],
  ['@affix\tísimo\t*o\t1', 'the affix is incomplete'],
  ['<senticon><layer>', 'Mend the XML'],
])('refuses %j', (text, message) => expect(read(text)).rejects.toThrow(message));

test('SO-CAL', async () => {
  const text = 'lucir\t2\t\r\n(cheer)_#PER?#_up\t1\r\n(give)_#NP#_hell\t-3\r\nfail -2';
  const expected = ['lucir 2 VERB', 'cheer up 1 VERB', 'fail -2 VERB'];
  expect(await read(text, 'my_verb_dict.txt')).toEqual(expected);
  expect(await read(text, 'my_verb_dict.txt', { singleWords: true })).toHaveLength(2);
});

test('ML-SentiCon', async () => {
  const layer = (level, lemma) =>
    `<layer level="${level}"><negative><lemma pos="a" pol="-0.375"> ${lemma} </lemma></negative></layer>`;
  const text = `<senticon>${layer(1, 'mal_fet')}${layer(8, 'gris')}</senticon>`;
  expect(await read(text)).toEqual(['mal fet -1.875 ADJ']);
  expect(await read(text, 'a.xml', { layers: 8, scale: 1 })).toContain('gris -0.375 ADJ');
});

test('word lists and SentiLex', async () => {
  expect(await read('; about, this\n\ngrim\n', 'negative-words.txt')).toEqual(['grim -3']);
  expect(await read('giras,giro.PoS=Adj;FLEX=fp;TG=HUM:N0;POL:N0=1')).toEqual(['giras 3 ADJ']);
  expect(await read('maçar.PoS=V;TG=HUM:N0:N1;POL:N0=0;POL:N1=-1')).toEqual(['maçar -3 VERB']);
});

test('bilingual dictionaries', async () => {
  const pairs = (text) => parseBilingual({ name: 'pairs', text });
  expect(await pairs('Good\tmuy bueno\tadj\r\n')).toEqual([['good', 'muy bueno']]);
  expect(await pairs('good bueno\n')).toEqual([['good', 'bueno']]);
  await expect(pairs('good\tbueno\nbad')).rejects.toThrow('pairs:2');
});

test('what is written reads back', async () => {
  const term = fc.stringMatching(/^[a-zñé"',;]{1,6}( [a-z]{2,4})?$/).filter((t) => t[0] !== ';');
  const entry = fc.record({
    term,
    score: fc.integer({ min: -20, max: 20 }).map((quarters) => quarters / 4),
    upos: fc.constantFrom(undefined, 'ADJ'),
  });
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(entry, { selector: (e) => e.term }), async (entries) => {
      const affixes = [{ patterns: ['*ito'], bases: ['*o', '*'], factor: 0.8, upos: ['ADJ'] }];
      const text = formatLexicon({ entries, affixes });
      expect(formatLexicon(await parseLexicon({ name: 'x', text }))).toBe(text);
    }),
  );
});

test('any text is read or refused with a remedy', async () => {
  const piece = fc.constantFrom(...'a\t\n;,"#1-_ *', '@affix', '.PoS=N', 'POL:N0=1', '<senticon>');
  const texts = fc.array(piece).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom(...LEXICON_FORMATS), async (text, format) => {
      const outcome = await read(text, 'positive', { format }).catch((error) => error);
      expect(Array.isArray(outcome) || outcome instanceof EbroError).toBe(true);
    }),
    { numRuns: 500 },
  );
});
