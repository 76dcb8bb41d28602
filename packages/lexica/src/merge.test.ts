import { expect, test } from 'vitest';
import { describeLexicon } from './lexicon.ts';
import { falseFriends, mergeLexica, translateLexicon } from './merge.ts';

const lexicon = (...rows) => ({
  entries: rows.map(([term, score, upos]) => ({ term, score, upos })),
  affixes: [],
});

test("merging gives the SISA paper's values", () => {
  const catalan = mergeLexica([lexicon(['abandonat', -1.875]), lexicon(['abandonat', -3])]);
  expect(catalan.entries[0].score).toBe(-2.4375);
  const three = [-4.1075, -3.125, 5].map((score) => lexicon(['espantoso', score, 'ADJ']));
  expect(mergeLexica(three).entries[0].score).toBeCloseTo(-0.74);
  expect(falseFriends([...three, catalan])).toEqual([
    { term: 'espantoso', upos: 'ADJ', scores: [-4.1075, -3.125, 5, undefined] },
  ]);
});

test('an entry for any tag joins the mean of a tagged one, and not the reverse', () => {
  const merged = mergeLexica([lexicon(['caro', -3, 'ADJ']), lexicon(['caro', -1])]);
  expect(merged).toEqual(lexicon(['caro', -2, 'ADJ'], ['caro', -1]));
  expect(describeLexicon(merged)).toMatchObject({ negative: 2, upos: { ADJ: 1, any: 1 } });
});

test('translation averages sources and drops unknown terms', () => {
  const pairs = [
    ['good', 'bo'],
    ['good', 'bo'],
    ['fine', 'bo'],
    ['fine', 'fi'],
  ];
  const english = lexicon(['good', 3], ['fine', 2], ['meh', -1]);
  expect(translateLexicon(english, pairs)).toEqual(lexicon(['bo', 2.5], ['fi', 2]));
});
