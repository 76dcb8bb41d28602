import { stripAccents } from '@ebro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildWordSet, spellingsOf } from './word-set.ts';

const word = fc.string({ unit: fc.constantFrom(...'aábnñ'), minLength: 1, maxLength: 4 });

test('finds exactly the words that differ from the query by their accents', () => {
  fc.assert(
    fc.property(fc.uniqueArray(word, { maxLength: 80, size: 'max' }), word, (words, query) => {
      const bare = stripAccents(query);
      const expected = words.filter((each) => stripAccents(each) === bare);
      expect(spellingsOf(buildWordSet(words), bare).sort()).toEqual(expected.sort());
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('verbs share their paradigm', () => {
  const forms = (stem: string) => ['ar', 'ando', 'amos', 'aron'].map((ending) => stem + ending);
  const size = (stems: string[]) => buildWordSet(stems.flatMap(forms)).links.length;
  expect(size(['cant', 'bail']) - size(['cant'])).toBe('bail'.length);
});
