// tanh on eight 16-bit numbers at once: sixteen straight pieces from 0 to 4, fitted by least
// squares to the curve in activation.ts and within 0.006 of it. A shuffle looks the pieces up.

/** The fractional bits of an activation: `ACTIVATION_BITS` in src/quantize.ts. */
export const ACTIVATION_BITS: i32 = 9;
const PIECE_BITS: i32 = 7;

/** Each piece's first value in 255ths, and its slope in 128ths. */
// prettier-ignore
const PIECES: usize = memory.data<u8>([
  0, 63, 119, 163, 195, 217, 231, 240, 246, 250, 252, 253, 254, 254, 255, 255,
  126, 112, 88, 64, 44, 29, 19, 12, 7, 3, 2, 2, 1, 2, 0, 0,
], 16);

// V8 rebuilds a vector constant at each use, so loading one from memory is quicker.
// prettier-ignore
const CONSTANTS: usize = memory.data<u16>([
  2047, 2047, 2047, 2047, 2047, 2047, 2047, 2047,
  0x101, 0x101, 0x101, 0x101, 0x101, 0x101, 0x101, 0x101,
  127, 127, 127, 127, 127, 127, 127, 127,
  0x4000, 0x4000, 0x4000, 0x4000, 0x4000, 0x4000, 0x4000, 0x4000,
], 16);

/** Of an activation that is not negative; unsigned, with 16 fractional bits. */
function positiveTanh(value: v128): v128 {
  const x = i16x8.min_u(value, v128.load(CONSTANTS));
  const piece = i16x8.mul(i16x8.shr_u(x, PIECE_BITS), v128.load(CONSTANTS, 16));
  const sevenBits = v128.load(CONSTANTS, 32);
  const slope = v128.and(i8x16.swizzle(v128.load(PIECES, 16), piece), sevenBits);
  const rise = i16x8.mul(slope, v128.and(x, sevenBits));
  return i16x8.add(i8x16.swizzle(v128.load(PIECES), piece), rise);
}

/** From a number with `from` fractional bits to one with `to`. */
export function tanhFixed(value: v128, from: i32, to: i32): v128 {
  const magnitude = positiveTanh(i16x8.shr_u(i16x8.abs(value), from - ACTIVATION_BITS));
  const rounded = i16x8.avgr_u(i16x8.shr_u(magnitude, 15 - to), i16x8.splat(0));
  const sign = i16x8.shr_s(value, 15);
  return i16x8.sub(v128.xor(rounded, sign), sign);
}

/** The logistic function of an activation, with 15 fractional bits. */
export function gateFixed(value: v128): v128 {
  const magnitude = i16x8.shr_u(positiveTanh(i16x8.shr_u(i16x8.abs(value), 1)), 2);
  return i16x8.add(v128.xor(magnitude, i16x8.shr_s(value, 15)), v128.load(CONSTANTS, 48));
}
