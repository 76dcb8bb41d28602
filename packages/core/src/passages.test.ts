import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_PASSAGE_LENGTH, PassageCutter, passagesOf } from './index.ts';

const run = fc
  .tuple(fc.constantFrom('Una frase entera. ', 'a', '😀', ' ', '\n\n', 'uno dos\n'), fc.nat(20_000))
  .map(([piece, times]) => piece.repeat(times));

test('passages are bounded, rebuild the text, and ignore how it arrived', () => {
  const texts = fc.array(run, { maxLength: 4, size: 'max' }).map((runs) => runs.join(''));
  fc.assert(
    fc.property(texts, fc.integer({ min: 500, max: 70_000 }), (text, size) => {
      const passages = passagesOf(text, 'd');
      expect(passages.map((passage) => passage.text).join('')).toBe(text);
      for (const passage of passages) {
        expect(passage.text.length).toBeLessThanOrEqual(MAX_PASSAGE_LENGTH);
        expect(passage.text.isWellFormed()).toBe(true);
        expect(text.startsWith(passage.text, passage.offset)).toBe(true);
      }
      const cutter = new PassageCutter('d');
      const streamed = [];
      for (let at = 0; at < text.length; at += size) {
        streamed.push(...cutter.push(text.slice(at, at + size)));
      }
      expect([...streamed, cutter.end()]).toEqual(passages);
    }),
    { numRuns: 25 },
  );
});

test('a cut falls between sentences, and not after a title', () => {
  const passages = passagesOf('Vino la Dra. Ruiz desde lejos. '.repeat(3000), 'd');
  expect(passages.length).toBeGreaterThan(2);
  for (const { text } of passages) expect(text).toMatch(/^Vino .* lejos\. $/);
});
