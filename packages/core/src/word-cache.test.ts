import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { codeAt, endsWith, lengthOf, memoizeWords, WordCache } from './index.ts';
import { CACHED_WORDS } from './word-cache.ts';

test("caches that share the words keep their own values, and never give another word's", () => {
  const [busy, idle] = [new WordCache(), new WordCache()];
  const words = Array.from({ length: 2 * CACHED_WORDS }, (_, number) => `w${number}`);
  words.forEach((word, number) => {
    busy.set(word, word);
    if (number < CACHED_WORDS - 10) idle.set(word, number);
  });
  const latestFirst = [...words.entries()].reverse();
  expect(latestFirst.filter(([number, word]) => (idle.get(word) ?? number) !== number)).toEqual([]);
  expect(words.filter((word) => (busy.get(word) ?? word) !== word)).toEqual([]);
  expect([busy.get('w7'), idle.get('w7')]).toEqual(['w7', 7]);
});

test('a function may fill the cache while it computes', () => {
  const inner = memoizeWords((word) => ({ word }));
  const outer = memoizeWords((word) => {
    for (let number = 0; number < CACHED_WORDS; number++) inner(word + number);
    return { word };
  });
  expect([outer('a'), outer('b'), outer('a')]).toEqual(['a', 'b', 'a'].map((word) => ({ word })));
});

test('a word is computed once, unless it is too long to keep', () => {
  const compute = vi.fn((word) => ({ word }));
  const cached = memoizeWords(compute);
  const long = 'x'.repeat(100);
  for (const word of ['año', long, 'año', long]) expect(cached(word)).toEqual({ word });
  expect(compute.mock.calls.flat()).toEqual(['año', long, long]);
});

test('reading letters agrees with the methods of strings', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', 'ñ', '😀'), maxLength: 4 });
  fc.assert(
    fc.property(texts, texts, fc.nat(8), (text, ending, at) => {
      const end = Math.min(at, text.length);
      expect([lengthOf(text), codeAt(text, at)]).toEqual([text.length, text.charCodeAt(at)]);
      expect(endsWith(text, ending, end)).toBe(text.endsWith(ending, end));
    }),
  );
});
