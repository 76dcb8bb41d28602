import { expect, test } from 'vitest';
import { folder } from './run.ts';

const conllu = (...lines) =>
  `${lines.map((line) => [...line.split(' '), ...'__________'].slice(0, 10).join('\t')).join('\n')}\n\n`;

const gold = conllu(
  '1 Vino venir VERB _ _ 0 root',
  '2-3 del',
  '2 de de ADP _ _ 4 case',
  '3 el el DET _ _ 4 det',
  '4 mar mar NOUN _ _ 1 obl',
);

test('gives the eight scores as JSON', () => {
  const system = conllu(
    '1 Vino vino NOUN _ _ 0 root',
    '2 del del ADP _ _ 3 case',
    '3 mar mar NOUN _ _ 1 nmod',
  );
  const { ebro } = folder({ 'gold.conllu': gold, 'system.conllu': system });
  const [one, two] = [expect.closeTo(200 / 7), expect.closeTo(400 / 7)];
  expect(JSON.parse(ebro('eval', 'gold.conllu', 'system.conllu', '--json').stdout)).toEqual({
    ...{ sentences: 100, words: two, upos: one, xpos: two },
    ...{ feats: two, lemmas: one, uas: two, las: one },
  });
});

test('compares files in another format and tagset, and names where texts part', () => {
  const { ebro } = folder({
    'gold.conllu': gold,
    'first.txt': 'Vino/Scms de/P el/Dms mar/Scms\n',
    'second.txt': 'Vino/V3sei0 de/P el/Dms mar/Scms\n',
    'other.txt': 'Vino/V3sei0 de/P el/Dms sur/Scms\n',
  });
  const options = ['--system-from', 'brill', '--system-tagset', 'galena'];
  const { stdout } = ebro('eval', 'gold.conllu', 'first.txt', 'second.txt', ...options);
  expect(stdout).toMatch(/UPOS +75\.00 .* 100\.00[^]*VERB taken for NOUN[^]*\[Vino\] de el mar/);
  const { status, stderr } = ebro('eval', 'gold.conllu', 'other.txt', ...options);
  expect(status).not.toBe(0);
  expect(stderr).toContain('other.txt has "sur" at sentence 1, word 4');
});

test("scores Ebro's result, not the gold label that it keeps, and refuses shuffled rows", () => {
  const row = (text, label) => `${JSON.stringify({ text, label: 'x', sentiment: { label } })}\n`;
  const { ebro } = folder({
    'gold.csv': '\ufeffText;Label\r\nbien;Positive\r\nmal;negative\r\n',
    'system.jsonl': row('bien', 'positive') + row('mal', 'positive'),
    'shuffled.jsonl': row('mal', 'negative') + row('bien', 'positive'),
  });
  const scores = JSON.parse(ebro('eval', 'gold.csv', 'system.jsonl', '--json').stdout);
  expect(scores).toMatchObject({ accuracy: 50, macroF1: expect.closeTo(100 / 3) });
  expect(ebro('eval', 'gold.csv', 'shuffled.jsonl').stderr).toContain('differ at record 1');
});
