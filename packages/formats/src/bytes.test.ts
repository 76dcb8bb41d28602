import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteBuilder, joinOutput, pack, textOf } from './bytes.ts';

const texts = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom('a', 'ñ', 'ж', '\t', '\u0085', '\ufeff') }),
  fc.nat(100_000).map((count) => 'é'.repeat(count)),
);

test('what is taken stays as it was added, by any method and at any size', () => {
  const pieces = fc.array(fc.tuple(fc.constantFrom('cell', 'packed', 'text'), texts));
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 4 }), (blocks) => {
      const builder = new ByteBuilder();
      const taken = blocks.map((block) => {
        builder.text('left over');
        builder.discard();
        for (const [method, text] of block) {
          if (method === 'packed') builder.packed(pack(`${text}|`));
          else if (method === 'text' || !builder.tryCell(text, 0x7c)) builder.text(`${text}|`);
        }
        return builder.take();
      });
      const expected = blocks.map((block) => block.map(([, text]) => `${text}|`).join(''));
      expect(taken.map(textOf)).toEqual(expected);
    }),
    { numRuns: 30 },
  );
});

test('output is joined in order, as bytes only if some of it is', () => {
  expect(joinOutput(['a', ['ñ', []], '😀'])).toBe('añ😀');
  const joined = joinOutput(['a', [new TextEncoder().encode('ñ')], '😀']);
  expect(joined).toEqual(new TextEncoder().encode('añ😀'));
});
