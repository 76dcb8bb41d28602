import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LanguageResolver, type Guess } from './index.ts';

const guess = (lang: 'es' | 'ca', lead: number): Guess => ({
  lang,
  sure: lead >= 12,
  scores: { es: -lead, ca: -lead, und: -20, [lang]: 0 },
});

function resolve(guesses: Guess[]) {
  const resolver = new LanguageResolver<number>();
  return [...guesses.flatMap((each, index) => resolver.push(index, each)), ...resolver.end()];
}
const languages = (guesses: Guess[]) => resolve(guesses).map(({ lang }) => lang);

test('an unsure text takes the language of those after it as well as before', () => {
  expect(languages([guess('es', 1), guess('ca', 30)])).toEqual(['ca', 'ca']);
  expect(languages([guess('ca', 30), guess('es', 1)])).toEqual(['ca', 'ca']);
});

test('a sure text keeps its language among any neighbours', () => {
  expect(languages([...Array(20).fill(guess('ca', 30)), guess('es', 12)]).at(-1)).toBe('es');
});

test('in an evenly mixed file a text follows its own words', () => {
  expect(languages([guess('ca', 30), guess('es', 2), guess('es', 30)])[1]).toBe('es');
});

test('unsure texts help each other', () => {
  expect(languages([guess('ca', 8), guess('es', 1), guess('ca', 7)])).toEqual(['ca', 'ca', 'ca']);
});

test('only the texts nearby have a say', () => {
  const far = Array(500).fill(guess('es', 30));
  expect(languages([...far, ...Array(50).fill(guess('ca', 30)), guess('es', 5)]).at(-1)).toBe('ca');
});

test('every text comes out once and in order, and at most 50 are held back', () => {
  const guesses = fc.array(fc.tuple(fc.constantFrom('es', 'ca'), fc.nat(14)), {
    maxLength: 300,
    size: 'max',
  });
  fc.assert(
    fc.property(guesses, (drawn) => {
      const resolver = new LanguageResolver<number>();
      const out: number[] = [];
      drawn.forEach(([lang, lead], index) => {
        out.push(...resolver.push(index, guess(lang, lead)).map(({ item }) => item));
        expect(index + 1 - out.length).toBeLessThanOrEqual(50);
      });
      out.push(...resolver.end().map(({ item }) => item));
      expect(out).toEqual(drawn.map((_, index) => index));
    }),
    { seed: 1, numRuns: 20 },
  );
});
