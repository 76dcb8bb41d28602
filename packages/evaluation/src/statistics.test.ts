import { expect, test } from 'vitest';
import { bootstrap, pairedTest } from './statistics.ts';

function sample(size, isRight) {
  return {
    size,
    width: 2,
    count(unit, totals) {
      totals[0] += Number(isRight(unit));
      totals[1]++;
    },
    score: ([right, all]) => ({ accuracy: (100 * right) / all }),
  };
}

test.each([400, 10_000])('the interval of %i sorted units is the normal one', (size) => {
  const { value, low, high } = bootstrap(
    sample(size, (unit) => unit < 0.8 * size),
    1,
  ).accuracy;
  const width = 2 * 196 * Math.sqrt((0.8 * 0.2) / size);
  expect(value).toBe(80);
  expect((low + high) / 2).toBeCloseTo(80, 0);
  expect(Math.abs((high - low) / width - 1)).toBeLessThan(0.1);
});

test("the paired test agrees with McNemar's exact test", () => {
  // The second system mends eight units and breaks two: p = 2 · (1 + 10 + 45) / 1024.
  const first = sample(100, (unit) => unit >= 8);
  const second = sample(100, (unit) => unit < 98);
  const { value, p } = pairedTest(first, second, 1).accuracy;
  expect(value).toBe(6);
  expect(Math.abs(p - 112 / 1024)).toBeLessThan(0.02);
});

test('equal systems do not differ', () => {
  const same = sample(50, (unit) => unit % 3 > 0);
  expect(pairedTest(same, same, 1).accuracy).toEqual({ value: 0, low: 0, high: 0, p: 1 });
});
