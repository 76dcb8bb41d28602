import { expect, test } from 'vitest';
import { folder } from './run.ts';

const EXCEL =
  '\ufeffInforme;;\r\nId;Opinión;Nota\r\n1;"Muy bonito;\r\nvolveré";4,5\r\n2;;3,0\r\n3;=A1 es sucio;1\r\n';
const SPANISH = ['--lang', 'es'];

test("a Spanish Excel's CSV comes back in its dialect, and alike through a workbook", () => {
  const { ebro, read } = folder({ 'in.csv': EXCEL });
  ebro('sentiment', 'in.csv', ...SPANISH, '--out', 'out.csv');
  expect(read('out.csv')).toMatch(
    /^\ufeffId;Opinión;Nota;sentiment_label;.*;4,5;positive;0,\d+;es\r\n2;;3,0;;;\r\n3;"'=A1/s,
  );
  ebro('sentiment', 'in.csv', ...SPANISH, '--out', 'out.xlsx');
  const rows = ebro('convert', 'out.xlsx', '--to', 'jsonl').stdout.trim().split('\n');
  expect(rows.map((row) => JSON.parse(row))).toMatchObject([
    { Nota: 4.5, sentiment_label: 'positive' },
    { Nota: 3, sentiment_label: null },
    { Opinión: '=A1 es sucio', sentiment_label: 'negative' },
  ]);
});

test('an empty text is not a neutral one, on a terminal or in a summary', () => {
  const { ebro } = folder({ 'in.csv': EXCEL });
  expect(ebro('sentiment', 'in.csv', ...SPANISH, '--to', 'table').stdout).toMatch(
    /^positive.*\nno result\nnegative/,
  );
  const [, page] = ebro('sentiment', 'in.csv', ...SPANISH, '--to', 'html').stdout.split('</style>');
  expect(page).not.toContain('neutral');
});

test('a text file with a review a line gets a hint, unless its format is named', () => {
  const { ebro } = folder({ 'in.txt': 'Muy bueno.\nMuy malo.\nRegular.\n' });
  expect(ebro('sentiment', 'in.txt', ...SPANISH).stderr).toContain('--from lines');
  expect(ebro('sentiment', 'in.txt', ...SPANISH, '--from', 'text').stderr).toBe('');
});
