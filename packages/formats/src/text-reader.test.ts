import { MAX_PASSAGE_LENGTH } from '@ebro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { source, texts } from '../test/run.ts';
import { openInput, readDocuments, textInput } from './index.ts';

test('lines come back however the bytes arrive', async () => {
  const line = fc.string({ unit: 'grapheme' });
  await fc.assert(
    fc.asyncProperty(
      fc.array(line),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 1, max: 9 }),
      async (lines, end, size) => {
        const file = `\uFEFF${lines.map((text) => text + end).join('')}`;
        expect(await texts('a', file, { format: 'lines' }, size)).toEqual(lines);
      },
    ),
  );
});

test.each(['text', 'lines'])('a long %s document is read as it arrives', async (format) => {
  const chunk = Buffer.from('más y '.repeat(10_000));
  let [sent, length] = [0, 0];
  function* bytes() {
    for (; sent < 50; sent++) yield chunk;
  }
  const ends = [];
  for await (const pieces of (await openInput({ name: 'a', bytes: bytes() }, { format })).batches) {
    for (const { passage, first, last } of pieces) {
      expect(passage.offset).toBe(length);
      expect(passage.text.length).toBeLessThanOrEqual(MAX_PASSAGE_LENGTH);
      length += passage.text.length;
      if (first || last) ends.push([first, last]);
    }
    expect(sent * 60_000 - length).toBeLessThan(150_000);
  }
  expect([length, ...ends]).toEqual([3_000_000, [true, false], [false, true]]);
});

test('bytes that are not valid name their line and the option', async () => {
  const bytes = Buffer.concat([
    Buffer.from('año\n'.repeat(30_000)),
    Buffer.from([0x93, 0xf1, 0x80, 0x94]),
  ]);
  await expect(texts('a.txt', bytes)).rejects.toThrow(/^a\.txt:30001: not valid UTF-8.*--encoding/);
  expect(await texts('a.txt', bytes.subarray(-4), { encoding: 'windows-1252' })).toEqual(['“ñ€”']);
  expect(await texts('a.txt', Buffer.from('\uFEFFñ', 'utf16le'), { encoding: 'utf-16le' })).toEqual(
    ['ñ'],
  );
  await expect(texts('a.txt', 'a', { encoding: 'klingon' })).rejects.toThrow(
    /not a known encoding/,
  );
});

test.each([
  ['Muy bueno.\nNo volveré\nqué frío!\n', 1],
  ['El hotel está cerca del\nrío y tiene unas vistas\nmuy bonitas.\n', 0],
  ['Un párrafo.\n\nOtro párrafo.\n\nY el último.\n', 0],
])('only a text a line gets the hint (%#)', async (text, count) => {
  const notes = [];
  await readDocuments(
    await openInput(source('a.txt', text), { onNote: (note) => notes.push(note) }),
  );
  expect(notes.filter((note) => note.includes('--from lines'))).toHaveLength(count);
});

test('a string is one document unless a format is named', async () => {
  expect(await readDocuments(await textInput('a\nb'))).toHaveLength(1);
  expect(await readDocuments(await textInput('a\nb', { format: 'lines' }))).toHaveLength(2);
});

test('a row past the limit is refused, even when bad rows are skipped', async () => {
  const reading = texts('a.jsonl', `{"text":"a"}\n${'a'.repeat(10_000_001)}`, { onBad() {} });
  await expect(reading).rejects.toThrow(/a\.jsonl:2: the row has over/);
});
