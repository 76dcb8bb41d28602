import { expect, test } from 'vitest';
import { labelSample, scoreLabels } from './label-scores.ts';
import { totalsOf } from './statistics.ts';

const gold = [...'pppppnnn'];
const system = [...'pppnunnp'];

test('scores every class of either side', () => {
  const { accuracy, macroF1, classes } = scoreLabels(gold, system);
  expect(accuracy).toBe(62.5);
  // p: 2·3 / (5 + 4); n: 2·2 / (3 + 3); u: never right.
  expect(macroF1).toBeCloseTo((100 * (6 / 9 + 4 / 6 + 0)) / 3);
  expect(classes[0]).toMatchObject({ label: 'p', precision: 75, recall: 60, bias: -12.5 });
  expect(classes[2]).toMatchObject({ label: 'u', gold: 0, bias: 12.5 });
});

test('the sample that is resampled gives the same scores', () => {
  const sample = labelSample(gold, system, [...'pnux']);
  const { accuracy, macroF1 } = scoreLabels(gold, system);
  expect(sample.score(totalsOf(sample))).toEqual({ accuracy, macroF1: expect.closeTo(macroF1) });
});

test('any string is a label', () => {
  expect(scoreLabels(['__proto__', 'constructor'], ['__proto__', '']).accuracy).toBe(50);
});

test('refuses lists of different lengths', () => {
  expect(() => scoreLabels(['a'], [])).toThrow('1 gold labels and 0');
});
