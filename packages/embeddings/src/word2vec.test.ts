import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatWord2Vec, parseWord2Vec } from './index.ts';

const parse = (text: string, options = {}) =>
  parseWord2Vec({ name: 'v.vec', bytes: Buffer.from(text) }, options);
const clean = '2 2\ncañón 0.5 -1\n__proto__ 2 1e-2\n';

describe('word2vec files', () => {
  it.each(['text', 'binary'] as const)('read back as written in %s', (format) => {
    const word = fc.stringMatching(/^[a-zñá0-9😀.]{1,8}$/u);
    const number = fc.integer({ min: -999, max: 999 }).map((value) => value / 100);
    const row = fc.tuple(word, fc.tuple(number, number, number));
    const rows = fc.uniqueArray(row, { minLength: 1, selector: ([name]) => name });
    const property = fc.property(rows, (table) => {
      const data = Float32Array.from(table.flatMap(([, vector]) => vector));
      const vectors = { words: table.map(([name]) => name), dimensions: 3, data };
      const bytes = Buffer.concat([...formatWord2Vec(vectors, format)]);
      expect(parseWord2Vec({ name: 'v', bytes }, { format })).toEqual(vectors);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['CRLF, trailing spaces and blank lines', clean.replaceAll('\n', ' \r\n\r\n')],
    ['NFD', clean.normalize('NFD')],
    ['decimal commas', clean.replace('.', ',')],
    ['tabs', clean.replaceAll(' ', '\t')],
    ['no first line and no last line break', clean.slice(4, -1)],
  ])('read the same with %s', (_, text) => {
    expect(parse(text)).toEqual(parse(clean));
  });

  it('stop at the limit', () => {
    expect(parse(clean, { limit: 1 }).words).toEqual(['cañón']);
  });

  it('skip a vector for white space', () => {
    expect(parse('2 2\n  1 2\na 3 4\n').words).toEqual(['a']);
  });

  it.each([
    ['', 'v.vec: the file has no vectors'],
    ['3 2\na 1 2\n', 'has 1 words and its first line promises 3'],
    ['a 1 2\nb 1\n', 'v.vec:2: the line has 1 numbers, not 2'],
    ['a 1 NaN\n', 'v.vec:1: "NaN" is not a number'],
  ])('are refused for %j', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  it('are refused when binary and cut short', () => {
    const bytes = Buffer.concat([...formatWord2Vec(parse(clean), 'binary')]).subarray(0, -3);
    expect(() => parseWord2Vec({ name: 'v.bin', bytes })).toThrow('promises 2');
  });
});
