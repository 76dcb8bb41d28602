import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { MAX_PASSAGE_LENGTH, type Document, type Sentence, type Word } from '@ebro/core';
import ca from '@ebro/lang-ca';
import en from '@ebro/lang-en';
import es from '@ebro/lang-es';
import eu from '@ebro/lang-eu';
import gl from '@ebro/lang-gl';
import pt from '@ebro/lang-pt';
import { describe, expect, test } from 'vitest';
import { load } from '../src/index.ts';
import { LABELS, READINGS, WORDS } from './field-cases.ts';

const ebro = await load([es, ca, gl, pt, eu, en]);

/** Each text must also hold with its accents as combining marks. */
function testKinds(kinds: Record<string, string>, check: (d: Document, expected: string) => void) {
  describe.each(Object.entries(kinds))('%s', (_, table) => {
    const rows = table.trim().split('\n');
    test.each(rows.map((row) => row.trim().split(' | ')))('%s: %s', async (id, typed, expected) => {
      const pipeline = await ebro.pipeline(id);
      for (const text of new Set([typed, typed.normalize('NFD')])) {
        check(pipeline.analyze(text), expected);
      }
    });
  });
}

testKinds(WORDS, ({ text, sentences }, expected) => {
  const cut = sentences.map(({ words }) => words.map(({ form }) => form).join(' '));
  expect(cut.join(' ‖ ')).toBe(expected);
  for (const { form, start, end } of sentences.flatMap(({ tokens }) => tokens)) {
    expect(text.slice(start, end)).toBe(form);
  }
});

testKinds(READINGS, ({ sentences }, expected) => {
  const words = sentences.flatMap((sentence) => sentence.words);
  const found = expected.split(' ').map((reading) => {
    const parts = reading.split('/');
    const word = words.find(({ form }) => form.toLowerCase() === parts[0]);
    return [parts[0], word?.upos, word?.lemma].slice(0, parts.length).join('/');
  });
  expect(found.join(' ')).toBe(expected);
});

testKinds(LABELS, ({ sentiment }, expected) => {
  expect(sentiment?.label).toBe(expected);
});

function isTree({ words }: Sentence): boolean {
  const reachesRoot = ({ head = -1 }: Word, steps = 0): boolean =>
    head === 0 || (head > 0 && steps < words.length && reachesRoot(words[head - 1], steps + 1));
  return words.filter(({ head }) => head === 0).length === 1 && words.every((w) => reachesRoot(w));
}

test.each([
  ['words', 'y entonces no vimos nada bueno '.repeat(2000)],
  ['numbers', Array.from({ length: 8000 }, (_, index) => index * 7).join(' ')],
  ['letters', 'ab'.repeat(50_000)],
])('a long run of %s loses nothing, and every sentence is a tree', async (_, text) => {
  const { sentences } = (await ebro.pipeline('es')).analyze(text);
  const forms = sentences.flatMap(({ words }) => words.map(({ form }) => form));
  expect(forms.join('')).toBe(text.replaceAll(' ', ''));
  expect(sentences.every(isTree)).toBe(true);
});

test("a long document's score hardly depends on where its passages are cut", async () => {
  const rooms = Array.from({ length: 1500 }, (_, index) =>
    index % 25 === 0 ? 'La habitación es bonita.' : `La habitación ${index} da a la calle.`,
  );
  const analyzer = await ebro.pipeline('es');
  const cut = analyzer.analyze(rooms.join(' '));
  const whole = analyzer.annotate(cut.sentences);
  expect(cut.text.length).toBeGreaterThan(MAX_PASSAGE_LENGTH);
  expect(cut.sentiment.raw / whole.sentiment.raw).toBeCloseTo(1, 1);
});

test('a second pipeline gives what the first does, whatever that has read', async () => {
  const text = 'Nos encantó el desayuno, pero las camas del hotel eran incomodísimas.';
  const first = await ebro.pipeline('es');
  first.analyze(`${text.toUpperCase()} Desayuno camas, encanto.`);
  expect((await load(es)).analyze(text)).toEqual(first.analyze(text));
});

test('new words leave the heap flat once the caches are full', { timeout: 120_000 }, async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const analyzer = await load(es);
  const madeUp = (number: number) => String(number).replace(/\d/g, (d) => 'balemirotu'[Number(d)]);
  const memoryAfter = (from: number, length: number) => {
    const lines = Array.from({ length }, (_, index) => madeUp(from + index));
    let count = 0;
    for (const { sentences } of analyzer.analyzeAll(lines)) count += sentences.length;
    expect(count).toBe(length);
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const full = memoryAfter(100_000, 135_000);
  // While the caches fill, a word costs over 200 bytes. They forget 2¹⁶ words at a time.
  expect(memoryAfter(300_000, 2 ** 16) - full).toBeLessThan(2 ** 16 * 60);
});
