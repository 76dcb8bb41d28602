import readWorkbook from 'read-excel-file/universal';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/universal';
import { rewrite, texts } from '../test/run.ts';

const SPEC = { format: 'xlsx', content: 'sentiment' };
const DAY = new Date('2024-03-01T00:00:00Z');
const SHEETS = [
  { sheet: 'Portada', data: [['Opiniones']] },
  {
    sheet: 'Marzo',
    data: [
      ['Informe'],
      [],
      ['Fecha', 'TEXTO', 'Nota'],
      [{ value: DAY, format: 'dd/mm/yyyy' }, '=mal ', 1.5],
      [],
      [null, null, 3],
    ],
  },
  { sheet: 'Abril', data: [['texto'], ['bien']] },
];
const workbook = new Uint8Array(await (await writeWorkbook(SHEETS).toBlob()).arrayBuffer());
const read = (bytes) => readWorkbook(new Blob([bytes]), { trim: false });

test('the first sheet with texts is read and named, unless another is asked for', async () => {
  const notes = [];
  expect(await texts('a.xlsx', workbook, { onNote: (note) => notes.push(note) })).toEqual([
    '=mal ',
    '',
  ]);
  expect(notes.join()).toContain('"Marzo"');
  expect(await texts('a.xlsx', workbook, { sheet: 'abril' })).toEqual(['bien']);
});

test('with no column wanted, the sheet with texts still beats a cover', async () => {
  const cover = { sheet: 'Portada', data: [['Informe'], ['Marzo de 2024']] };
  const blob = await writeWorkbook([cover, SHEETS[2]]).toBlob();
  const notes = [];
  const options = { textColumns: [], onNote: (note) => notes.push(note) };
  await texts('a.xlsx', new Uint8Array(await blob.arrayBuffer()), options);
  expect(notes.join()).toContain('"Abril"');
});

test('errors list the sheets and columns', async () => {
  await expect(texts('a.xlsx', workbook, { sheet: 'Mayo' })).rejects.toThrow(
    /"Portada", "Marzo", "Abril"/,
  );
  await expect(texts('a.xlsx', workbook, { textColumns: ['x'] })).rejects.toThrow(
    /sheet "Marzo" has "Fecha", "TEXTO", "Nota".*--text-column/,
  );
  await expect(texts('a.xlsx', workbook.subarray(0, 300))).rejects.toThrow(
    /^a\.xlsx: not a readable/,
  );
});

test('cells keep their types, and text stays text', async () => {
  const [{ sheet, data }] = await read(await rewrite('a.xlsx', workbook, SPEC));
  expect(sheet).toBe('Marzo');
  expect(data.slice(1)).toEqual([
    [DAY, '=mal ', 1.5, 'negative', -0.25, 'es'],
    [null, null, 3, null, null, null],
  ]);
  expect(await rewrite('a.xlsx', workbook, { ...SPEC, format: 'csv' })).toContain('\n2024-03-01,');
});

test("a CSV file's numbers become numbers, and its codes do not", async () => {
  const [{ data }] = await read(
    await rewrite('a.csv', 'text;a;b;c;d\nx;4,5;007;1.234;2,50\n', SPEC),
  );
  expect(data[1].slice(1, 5)).toEqual([4.5, '007', '1.234', 2.5]);
});

test('a cell that Excel cannot hold is refused', async () => {
  await expect(rewrite('a.csv', `text\n${'a'.repeat(32_768)}`, SPEC)).rejects.toThrow(
    /row 2 has a cell/,
  );
});
