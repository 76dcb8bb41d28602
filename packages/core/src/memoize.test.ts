import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { memoize, stripAccents } from './index.ts';

test("a cache of any size gives the function's results", () => {
  const words = fc.array(fc.stringMatching(/^[abñ]{0,4}$/), { maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(words, fc.integer({ min: 1, max: 80 }), (keys, capacity) => {
      const cached = memoize((key) => `<${key}>`, capacity);
      expect(keys.map((key) => cached(key))).toEqual(keys.map((key) => `<${key}>`));
    }),
  );
});

test('a full cache keeps its earliest words and forgets later ones', () => {
  const compute = vi.fn((key) => key);
  const cached = memoize(compute, 4);
  for (const key of 'abcdeabc') cached(key);
  expect(compute.mock.calls.join('')).toBe('abcdec');
});

test('accents go in any normal form, and other letters stay', () => {
  const texts = ['Cañón à güe', 'cañón'.normalize('NFD'), 'ßø × 한 ő'];
  expect(texts.map(stripAccents)).toEqual(['Canon a gue', 'canon', 'ßø × 한 o']);
});
