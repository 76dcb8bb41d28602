import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeModel, EbroError, encodeModel, expectModel } from './index.ts';

const MODEL = {
  info: { plugin: 'toy', version: 2, language: 'es' },
  config: { labels: ['año'] },
  tensors: {
    a: Int8Array.of(-1, 2, 3),
    b: Float32Array.of(0.5),
    c: Uint16Array.of(7),
    d: new Int32Array(),
  },
};
const BYTES = encodeModel(MODEL);

test('a model comes back as it was saved, wherever its bytes lie', () => {
  expect(decodeModel(BYTES)).toEqual(MODEL);
  expect(decodeModel(Uint8Array.of(0, ...BYTES).subarray(1))).toEqual(MODEL);
});

test('a file cut anywhere is refused by name', () => {
  for (let length = 0; length < BYTES.length; length++) {
    expect(() => decodeModel(BYTES.slice(0, length), 'm.bin')).toThrow(
      /^m.bin: .*(cut short|not an)/,
    );
  }
});

test('a changed byte is refused, or changes nothing', () => {
  fc.assert(
    fc.property(fc.nat(BYTES.length - 1), fc.integer({ min: 1, max: 255 }), (at, bits) => {
      let outcome;
      try {
        outcome = decodeModel(BYTES.with(at, BYTES[at] ^ bits));
      } catch (error) {
        return error instanceof EbroError;
      }
      expect(outcome).toEqual(MODEL);
      return true;
    }),
    { numRuns: 2000 },
  );
});

test('newer versions and other plugins are refused', () => {
  const at = Buffer.from(BYTES).indexOf('"formatVersion":"1"') + '"formatVersion":"'.length;
  expect(() => decodeModel(BYTES.with(at, 0x39), 'm.bin')).toThrow(/m.bin: .*version 9.*Upgrade/);
  expect(() => expectModel(MODEL, 'toy', 1)).toThrow(/version 2/);
  expect(() => expectModel(MODEL, 'hmm', 2)).toThrow(/for "toy", not "hmm"/);
});
