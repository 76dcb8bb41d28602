import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openTable, packTable } from './hash-table.ts';

describe('a hash table', () => {
  it("gives each hash's values in their order", () => {
    const hash = fc.oneof(fc.nat(5), fc.nat(2 ** 32 - 1));
    const property = fc.property(fc.array(fc.tuple(hash, fc.nat(0xffff))), hash, (pairs, asked) => {
      const expected = pairs.filter(([key]) => key === asked).map(([, value]) => value);
      expect(openTable('t', packTable('t', pairs))(asked)).toEqual(expected);
    });
    fc.assert(property, { seed: 1 });
  });

  it('refuses a value that does not fit', () => {
    expect(() => packTable('t', [[1, 0x10000]])).toThrow('too many patterns');
  });
});
