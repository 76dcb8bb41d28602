import { expect, test } from 'vitest';
import * as z from 'zod';
import { lineInYaml, parseYaml } from './yaml.ts';

const items = z.strictObject({ items: z.array(z.strictObject({ n: z.number() })) });
const parse = (text, schema = items) => parseYaml({ name: 'f.yaml', text }, schema);

test.each([
  ['items:\n  - n: 1\n  - n: x\n', /^f.yaml:3: items.1.n: /],
  ['items:\r  - n: 1\r  - n: x\r', /^f.yaml:3: items.1.n: /],
  ['\ufeffitems:\r\n  - n: 1\r\n  - {}\r\n', /^f.yaml:3: items.1.n: /],
  ['items: []\nitmes:\n  - 1\n', /^f.yaml:2: .*itmes/],
  ['items: []\nitems: []\n', /^f.yaml:2: duplicated/],
  ['items:\n\t- n: 1\n', /^f.yaml:2: tab/],
  ['items: *none\n', /^f.yaml:1: .*alias/],
  ['items: []\n---\nitems: []\n', /several documents/],
  ['# nothing\n', /the file is empty/],
  ['['.repeat(10_000), /^f.yaml:1: nesting/],
])('the error for %#. names the file, the line and the cause', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('a file reads alike with any line ends, no-break spaces, or as JSON', () => {
  const texts = ['items:\r  - n: 1\r', 'items:\n\u00a0 - n:\u00a01', '{"items":\t[{"n": 1}]}'];
  for (const text of texts) expect(parse(text)).toEqual({ items: [{ n: 1 }] });
});

test('aliases work, unless they repeat without end', () => {
  expect(parse('items: [&a { n: 1 }, *a]').items).toEqual([{ n: 1 }, { n: 1 }]);
  const levels = Array.from({ length: 40 }, (_, at) => `- &a${at + 1} [*a${at}, *a${at}]`);
  for (const text of [['- &a0 x', ...levels].join('\n'), '&a [*a]']) {
    expect(() => parse(text, z.unknown())).toThrow(/alias/);
  }
});

test('a path leads to its line, or to that of the nearest entry above it', () => {
  const text = '# note\na:\n  b: [x, { c: 1 }]\n  "c":\n    - 1\n    - d: b\n      b:\n';
  const paths = [[], ['a', 'b', 1, 'c'], ['a', 'c'], ['a', 'c', 1, 'b'], ['a', 'c', 0, 'z'], ['z']];
  expect(paths.map((path) => lineInYaml(text, path))).toEqual([2, 3, 4, 7, 5, 2]);
});
