import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documents, rewrite, texts } from '../test/run.ts';
import { jsonMembers } from './row.ts';

const SPEC = { format: 'jsonl', content: 'sentiment' };
const RESULT = '"sentiment":{"label":"negative","score":-0.25,"raw":-1,"lang":"es"}';

test('fields are kept as written, and an empty text has no result', async () => {
  const fields =
    '"id": 12345678901234567891, "n": 1.50, "__proto__": {"2": 1, "1": 2}, "text": "mal"';
  const file = `{${fields}}\r\n\n{"text":null}`;
  expect(await rewrite('a.jsonl', file, SPEC)).toBe(
    `{${fields},${RESULT}}\n{"text":null,"sentiment":null}\n`,
  );
  expect((await documents('a.jsonl', file)).map(({ id }) => id)).toEqual([
    '12345678901234567891',
    '2',
  ]);
});

test('an earlier result is replaced, and a gold label is kept', async () => {
  const once = await rewrite('a.jsonl', '{"sentiment":"pos","text":"a"}', SPEC);
  expect(once).toBe(`{"input_sentiment":"pos","text":"a",${RESULT}}\n`);
  expect(await rewrite('a.jsonl', once, SPEC)).toBe(once);
});

test('a label may lie inside a field, and needs no text', async () => {
  const options = { textColumns: [], labelColumn: ['sentiment.label', 'label'] };
  expect((await documents('a.jsonl', `{"label":1,${RESULT}}`, options))[0].label).toBe('negative');
  expect((await documents('a.jsonl', '{"label":1}', options))[0].label).toBe('1');
});

test('bad lines are named or skipped', async () => {
  const file = '{"text":"a"}\n{"text":\n[1]\n{"other":1}\n{"text":"b"}\n';
  await expect(texts('a.jsonl', file)).rejects.toThrow(/^a\.jsonl:2: not a JSON object/);
  const lines = [];
  expect(await texts('a.jsonl', file, { onBad: ({ place }) => lines.push(place.line) })).toEqual([
    'a',
    'b',
  ]);
  expect(lines).toEqual([2, 3, 4]);
  await expect(texts('a.jsonl', '{"pros":"a"}')).rejects.toThrow(/"pros".*--text-column/);
});

test('a document of many passages is one line', async () => {
  const line = await rewrite('a.txt', 'a '.repeat(40_000), { ...SPEC, content: 'annotation' });
  const { id, sentences, sentiment } = JSON.parse(line);
  expect([id, sentences.flatMap(({ words }) => words).length, sentiment.label]).toEqual([
    'a.txt',
    40_000,
    'negative',
  ]);
});

test("an object's members are found whatever they hold", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), fc.nat(2), (object, indent) => {
      const json = JSON.stringify(object, null, indent);
      const members = jsonMembers(json).map(([key, value]) => [key, JSON.parse(value)]);
      expect(members).toEqual(Object.entries(JSON.parse(json)));
    }),
  );
});
