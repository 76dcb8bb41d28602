import { createSentence } from '@ebro/core';
import { expect, test } from 'vitest';
import { scoreSwitching } from './switching.ts';

function sentence(source) {
  const items = source.split(' ').map((item) => item.split('/'));
  const made = createSentence(items.map(([form]) => form));
  items.forEach(([, upos, lang], at) => Object.assign(made.words[at], { upos, lang }));
  return made;
}

const gold = [
  'es/AUX/es un/DET/es ,/PUNCT/other big/ADJ/en deal/NOUN/en hoy/ADV/es',
  'yes/INTJ/en !/PUNCT/other !/PUNCT/other !/PUNCT/other',
].map(sentence);
const system = [
  'es/AUX/es un/DET/es ,/PUNCT/other big/NOUN/en deal/NOUN/es hoy/ADV/es',
  'yes/INTJ/en !/PUNCT/other !/PUNCT/other !/PUNCT/other',
].map(sentence);

test('switch points skip words with no language and never cross sentences', () => {
  const scores = scoreSwitching(gold, system, {
    known: new Set(['es', 'un', ',', '!', 'yes', 'hoy', 'big']),
  });
  expect(scores).toMatchObject({
    languages: ['es', 'en'],
    all: { words: 10, tags: 90, language: 90 },
    mixed: { words: 6, share: 60, tags: expect.closeTo(500 / 6) },
    switchPoints: { words: 2, share: 20, tags: 50, language: 100 },
    unknown: { share: 10, tags: 100, language: 0 },
    fragments: { count: 1, meanLength: 2, lengths: { 2: 1 } },
  });
});
