import { createSentence } from '@ebro/core';
import { expect, test } from 'vitest';
import { countersOf, ratesOf, transitionsOf } from './counters.ts';
import { TagJudge } from './tag-judge.ts';

const counters = (...counts) =>
  Object.fromEntries(
    counts.map((count, at) => [['OOV+', 'OOV-', 'NAF+', 'NAF-', 'AF+', 'AF-', 'AFAT+'][at], count]),
  );

/** The paper cuts its rates off at three decimals. */
const printed = (rate) => Math.floor(rate * 1000) / 1000;

test("the counters of Brill in Graña's test11 give its S1 and S2", () => {
  const { s1, s2 } = ratesOf(counters(24235, 14315, 172907, 2498, 104215, 6610));
  expect([s1, s2].map(printed)).toEqual([92.788, 85.991]);
});

test('those of GALENA give its S1′ and S2′', () => {
  const { s1Best, s2Best } = ratesOf(counters(37991, 12856, 187710, 9665, 55267, 23013, 71442));
  expect([s1Best, s2Best].map(printed)).toEqual([91.008, 84.748]);
});

/** Each form is the number of its readings. The gold tag is always A. */
function judge(forms, answers) {
  const gold = createSentence(forms.split(' '));
  for (const word of gold.words) word.upos = 'A';
  const tagJudge = new TagJudge({ column: 'upos', best: 2, readings: Number });
  const found = answers
    .split(' ')
    .map((tags) => ({ upos: tags[0], alternatives: [...tags].map((upos) => ({ upos })) }));
  tagJudge.add(gold, found);
  return tagJudge.judgement();
}

test('only an ambiguous word is saved by its n best tags', () => {
  const { outcomes, withBest } = judge('0 0 1 1 2 3 3', 'A BA A BA A BA BCA');
  expect(countersOf(outcomes, withBest)).toEqual(counters(1, 1, 1, 1, 1, 2, 2));
});

test('transitions follow each word from one run to the other', () => {
  const [first, second] = [judge('0 0 1 2', 'B B A BA'), judge('1 1 2 2', 'A A B B')];
  expect(transitionsOf(first.outcomes, second.outcomes)).toEqual([
    { from: 'OOV-', to: 'NAF+', count: 2 },
    { from: 'NAF+', to: 'AF-', count: 1 },
    { from: 'AF-', to: 'AF-', count: 1 },
  ]);
});

test('a confusion comes with its word in context', () => {
  const error = judge('1 2 3', 'A B A').confusion.find(({ system }) => system === 'B');
  expect(error.examples).toEqual([{ before: '1', word: '2', after: '3' }]);
});
