import { describe, expect, test } from 'vitest';
import { readLabels } from './labels.ts';

function documents(labels) {
  return labels.map((label, index) => ({ id: String(index + 1), label, corpus: 'reviews.csv' }));
}

function classesOf(labels, options = {}) {
  const rows = documents(labels);
  const { classes, targetOf } = readLabels(rows, [], options);
  return rows.map((row) => classes[targetOf(row)]?.name ?? '-').join(' ');
}

const STARS = ['1', '2', '3', '4', '5'];

test.each([
  [STARS, {}, 'negative negative neutral positive positive'],
  [STARS, { classes: 2 }, 'negative negative - positive positive'],
  [STARS, { classes: 4 }, 'strong_negative negative - positive strong_positive'],
  [['1,0', '2.5', '4,5', '5 estrellas'], {}, 'negative negative positive positive'],
  [['★☆☆☆☆', '★★★☆☆', '⭐️⭐️⭐️⭐️'], {}, 'negative neutral positive'],
  [['2/10', '5/10'], {}, 'negative neutral'],
  [['0', '1'], {}, 'negative positive'],
  [['-1', '0', '1'], {}, 'negative neutral positive'],
  [['0', '1', '2'], {}, 'negative neutral positive'],
  [['1', '2'], { scale: [1, 2] }, 'negative positive'],
  [[' Positivo ', 'NEG', 'neutre', 'negatiboa'], {}, 'positive negative neutral negative'],
  [['strong_positive', 'muy negativa', 'pos'], {}, 'strong_positive strong_negative positive'],
  [['strong_positive', 'negative', 'neutral'], { classes: 2 }, 'positive negative -'],
  [['bien', 'Mal', '__proto__'], { labels: ['mal', '__proto__', 'Bien'] }, 'Bien mal __proto__'],
])('%j with %j', (labels, options, expected) => {
  expect(classesOf(labels, options)).toBe(expected);
});

describe('a message names the cause', () => {
  test.each([
    [['positive', 'positive'], {}, /only one class, "positive"/],
    [['4', '5'], {}, /only one class, "positive" \(from "4", "5"\).*scale=\[4,5\]/],
    [['neutral', 'positive'], { classes: 2 }, /only one class/],
    [['neutral'], { classes: 2 }, /every training text is neutral/],
    [['pos', 'neg', 'meh'], {}, /^reviews.csv: unknown label "meh", first in document "3"/],
    [['rojo', 'azul'], {}, /unknown labels "rojo", "azul".*labels=/],
    [['1', '7'], { scale: [1, 5] }, /unknown label "7".*from 1 to 5/],
    [['a', 'c'], { labels: ['a', 'b'] }, /unknown label "c"/],
    [['pos', 'neg', ' '], {}, /document "3" has no label/],
  ])('%j with %j', (labels, options, message) => {
    expect(() => classesOf(labels, options)).toThrow(message);
  });

  test('in the dev set too', () => {
    expect(() => readLabels(documents(['1', '5']), documents(['meh']), {})).toThrow(/"meh"/);
  });
});
