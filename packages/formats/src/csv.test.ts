import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { documents, rewrite, SENTIMENT, texts } from '../test/run.ts';

const SPEC = { format: 'csv', content: 'sentiment' };
const ADDED = 'sentiment_label,sentiment_score,sentiment_lang';

test.each([
  ['commas', 'id,text\n1,"Bien, sí"\n2,Mal\n'],
  ['a Spanish Excel', '\uFEFFID;Texto\r\n1;Bien, sí\r\n;\r\n2;Mal'],
  ['a separator line', 'sep=;\nid;RESEÑA \n1;Bien, sí\n2;Mal\n'],
  [
    'a title that reads like a heading',
    'Opiniones\nHotel, 2024\n\nid;comentario\n1;Bien, sí\n2;Mal\n',
  ],
  ['tabs and lone CRs', 'review_id\treview_text\r1\tBien, sí\r2\tMal\r'],
  ['an unnamed index', ',text\n0,"Bien, sí"\n1,Mal\n'],
  ['ragged ends', 'text,nota\n"Bien, sí"\nMal,1,,\n'],
  ['one column of prose', 'texto\nBien, sí\n\n"Mal"\n'],
])('%s', async (_, file) => {
  expect(await texts('a.csv', file)).toEqual(['Bien, sí', 'Mal']);
});

test('prose keeps its commas and quotes when every line has them', async () => {
  const lines = ['Bien, sí', '"Lujo" dicen, ja', 'Mal, no'];
  expect(await texts('a.csv', ['text', ...lines].join('\n'))).toEqual(lines);
});

test('columns are chosen by name, or listed', async () => {
  const file = 'Opiniones\nPros;Contras;Clase\nluz;ruido;neg\n';
  await expect(texts('a.csv', file)).rejects.toThrow(/"Pros", "Contras", "Clase".*--text-column/);
  await expect(texts('a.csv', 'review,comment\na,b\n')).rejects.toThrow(/--text-column/);
  const textColumns = ['pros', 'contras'];
  const [{ text, label }] = await documents('a.csv', file, { textColumns, labelColumn: 'clase' });
  expect([text, label]).toEqual(['luz\n\nruido', 'neg']);
  await expect(texts('a.csv', file, { textColumns, labelColumn: 'label' })).rejects.toThrow(
    /--label-column/,
  );
});

test('a bad row names its line and spoils no other', async () => {
  const file = 'id,text\n1,"a\nb"\n2,c,d\n3,"open\n4,e\n5,"f"\n6\n7,"cut\n8,g';
  await expect(texts('a.csv', file)).rejects.toThrow(/^a\.csv:4: the header has 2 columns/);
  const lines = [];
  expect(await texts('a.csv', file, { onBad: ({ place }) => lines.push(place.line) })).toEqual([
    'a\nb',
    'e',
    'f',
    'g',
  ]);
  expect(lines).toEqual([4, 5, 8, 9]);
});

test("the output follows the input's dialect and keeps empty texts", async () => {
  expect(await rewrite('a.csv', '\uFEFFtexto;n\r\nmal;-1,5\r\n;2\r\n', SPEC)).toBe(
    `\uFEFFtexto;n;${ADDED.replaceAll(',', ';')}\r\nmal;-1,5;negative;-0,25;es\r\n;2;;;\r\n`,
  );
  expect(await rewrite('a.csv', 'text;n\nmal;1.5\n', SPEC)).toContain('negative;-0.25');
});

test('formulas are disarmed, reasons listed and earlier results replaced', async () => {
  const why = [{ text: 'bonito', weight: -1.5, modifiers: ['no'] }];
  const file = `text,${ADDED}\n"=1+1\nx",a,b,c\n-2+A1,,,\n`;
  expect(
    await rewrite(
      'a.csv',
      file,
      { ...SPEC, explain: true },
      {},
      { sentiment: { ...SENTIMENT, why } },
    ),
  ).toBe(
    `text,${ADDED},sentiment_why\n"'=1+1\nx",negative,-0.25,es,bonito (no) -1.5\n"'-2+A1",negative,-0.25,es,bonito (no) -1.5\n`,
  );
});

test('JSON fields become columns, and words rows', async () => {
  expect(
    await rewrite('a.jsonl', '{"text":"a","n":1.50}\n{"tags":[1],"text":"b"}', {
      ...SPEC,
      content: 'rows',
    }),
  ).toBe('text,n,tags\na,1.50,\nb,,[1]\n');
  const words = await rewrite('a.brill', 'Sí/INTJ/sí', { format: 'tsv', content: 'annotation' });
  expect(words.split('\n')[1]).toBe('1\t1\t1\tSí\tsí\tINTJ\t\t\t\t\t');
});

test('any cells survive reading and writing', async () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'añ ,;"\t\n\r|😀') })
    .map((text) => `x${text}.`);
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(cell, cell)),
      fc.constantFrom(',', ';', '\t'),
      fc.constantFrom('\n', '\r\n'),
      async (rows, delimiter, newline) => {
        const file = Papa.unparse([['n', 'text'], ...rows], { delimiter, newline }) + newline;
        expect(await texts('a.csv', file, {}, 5)).toEqual(rows.map(([, text]) => text));
        expect(await rewrite('a.csv', file, { ...SPEC, content: 'rows' })).toBe(file);
      },
    ),
  );
});
