// Inference on 16-bit fixed-point numbers. Pointers and steps are in bytes.
import { ACTIVATION_BITS, gateFixed, tanhFixed } from './fixed-activation';

/** A block is 8 columns by 2 of depth, and then where in the strip its left operand is. */
const BLOCK: usize = 48;
const PLACE: usize = 32;
const IS_LAST: usize = 36;

/**
 * Packs the rows of `b` as the columns of a right operand, block after block. Blocks of zeros are
 * left out, which is how pruning saves time. Returns the end of what it wrote.
 */
export function packFixed(blocks: usize, b: usize, step: usize, rows: i32, depth: i32): usize {
  for (let j = 0; j < rows; j += 8) {
    const first = blocks;
    const height = min(8, rows - j);
    for (let p = 0; p < depth; p += 2) {
      let any = 0;
      for (let r = 0; r < height; r++) {
        const pair = load<i32>(b + (j + r) * step + p * 2);
        store<i32>(blocks + r * 4, pair);
        any |= pair;
      }
      store<i64>(blocks, p * 8, PLACE);
      if (any != 0 || (blocks == first && p + 2 == depth)) blocks += BLOCK;
    }
    store<i32>(blocks - BLOCK, 1, IS_LAST);
  }
  return blocks;
}

const MAX_DEPTH: i32 = 2048;
const STRIP: usize = memory.data(MAX_DEPTH * 8, 16);

/** The fractional bits of a weight: `WEIGHT_BITS` in src/quantize.ts. */
const SHIFT: i32 = 11;

function narrow(low: v128, high: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_s(low, SHIFT), i32x4.shr_s(high, SHIFT));
}

/** Interleaves four rows pair by pair, so that the product reads them through one pointer. */
function fillStrip(a0: usize, a1: usize, a2: usize, a3: usize, depth: i32): void {
  for (let p: usize = 0, to = STRIP; p < usize(depth * 2); p += 16, to += 64) {
    const low01 = i32x4.shuffle(v128.load(a0 + p), v128.load(a1 + p), 0, 4, 1, 5);
    const high01 = i32x4.shuffle(v128.load(a0 + p), v128.load(a1 + p), 2, 6, 3, 7);
    const low23 = i32x4.shuffle(v128.load(a2 + p), v128.load(a3 + p), 0, 4, 1, 5);
    const high23 = i32x4.shuffle(v128.load(a2 + p), v128.load(a3 + p), 2, 6, 3, 7);
    v128.store(to, i64x2.shuffle(low01, low23, 0, 2));
    v128.store(to, i64x2.shuffle(low01, low23, 1, 3), 16);
    v128.store(to, i64x2.shuffle(high01, high23, 0, 2), 32);
    v128.store(to, i64x2.shuffle(high01, high23, 1, 3), 48);
  }
}

function rowAt(a: usize, step: usize, picks: usize, index: i32): usize {
  return a + (picks ? load<i32>(picks + index * 4) : index) * step;
}

/**
 * C = (A·B + bias) >> SHIFT, saturated. With `picks`, row i of A is row `picks[i]` of `a`.
 * C has room for a multiple of 4 rows and of 8 columns; `depth` is a multiple of 8.
 */
export function productFixed(
  c: usize,
  cStep: usize,
  a: usize,
  aStep: usize,
  picks: usize,
  blocks: usize,
  bias: usize,
  rows: i32,
  columns: i32,
  depth: i32,
): void {
  for (let i = 0; i < rows; i += 4) {
    fillStrip(
      rowAt(a, aStep, picks, i),
      rowAt(a, aStep, picks, min(i + 1, rows - 1)),
      rowAt(a, aStep, picks, min(i + 2, rows - 1)),
      rowAt(a, aStep, picks, min(i + 3, rows - 1)),
      depth,
    );
    let block = blocks;
    for (let j = 0; j < columns; j += 8) {
      let l0 = v128.load(bias + j * 4);
      let h0 = v128.load(bias + j * 4, 16);
      // prettier-ignore
      let l1 = l0, h1 = h0, l2 = l0, h2 = h0, l3 = l0, h3 = h0;
      let isLast: i32;
      do {
        const low = v128.load(block);
        const high = v128.load(block, 16);
        const place = load<usize>(block, PLACE);
        isLast = load<i32>(block, IS_LAST);
        let x = v128.load32_splat(place, STRIP);
        l0 = i32x4.add(l0, i32x4.dot_i16x8_s(x, low));
        h0 = i32x4.add(h0, i32x4.dot_i16x8_s(x, high));
        x = v128.load32_splat(place, STRIP + 4);
        l1 = i32x4.add(l1, i32x4.dot_i16x8_s(x, low));
        h1 = i32x4.add(h1, i32x4.dot_i16x8_s(x, high));
        x = v128.load32_splat(place, STRIP + 8);
        l2 = i32x4.add(l2, i32x4.dot_i16x8_s(x, low));
        h2 = i32x4.add(h2, i32x4.dot_i16x8_s(x, high));
        x = v128.load32_splat(place, STRIP + 12);
        l3 = i32x4.add(l3, i32x4.dot_i16x8_s(x, low));
        h3 = i32x4.add(h3, i32x4.dot_i16x8_s(x, high));
        block += BLOCK;
      } while (!isLast);
      const to = c + i * cStep + j * 2;
      v128.store(to, narrow(l0, h0));
      v128.store(to + cStep, narrow(l1, h1));
      v128.store(to + 2 * cStep, narrow(l2, h2));
      v128.store(to + 3 * cStep, narrow(l3, h3));
    }
  }
}

// 1.5 × 2²³: adding it leaves a float's nearest integer in the low bits, quicker than converting.
const ROUNDER: usize = memory.data<f32>([12582912, 12582912, 12582912, 12582912], 16);

function toFixed(scaled: v128): v128 {
  const rounder = v128.load(ROUNDER);
  const rounded = i32x4.sub(f32x4.add(scaled, rounder), rounder);
  return i16x8.narrow_i32x4_s(rounded, rounded);
}

const CELL_BITS: i32 = ACTIVATION_BITS + 1;

function sumAt(a: usize, b: usize, offset: usize): v128 {
  return i16x8.add_sat_s(v128.load(a + offset), v128.load(b + offset));
}

/**
 * One LSTM step. Sequence s reads row `inputRows[rows[s]]` of `input` and adds its state to row
 * `rows[s]` of `output`. Cells have one more fractional bit than activations.
 */
export function lstmFixed(
  gates: usize,
  cells: usize,
  state: usize,
  input: usize,
  inputStep: usize,
  inputRows: usize,
  output: usize,
  outputStep: usize,
  rows: usize,
  count: i32,
  size: i32,
): void {
  const width: usize = size * 2;
  for (let s = 0; s < count; s++) {
    const row = load<i32>(rows + s * 4);
    const g = gates + s * 4 * width;
    const x = rowAt(input, inputStep, inputRows, row);
    const to = output + row * outputStep;
    for (let u: usize = 0; u < width; u += 16) {
      const admit = gateFixed(sumAt(g, x, u));
      const keep = gateFixed(sumAt(g, x, u + width));
      const candidate = tanhFixed(sumAt(g, x, u + 2 * width), ACTIVATION_BITS, CELL_BITS);
      const kept = i16x8.q15mulr_sat_s(keep, v128.load(cells + s * width + u));
      const cell = i16x8.add_sat_s(kept, i16x8.q15mulr_sat_s(admit, candidate));
      v128.store(cells + s * width + u, cell);
    }
    for (let u: usize = 0; u < width; u += 16) {
      const emit = gateFixed(sumAt(g, x, u + 3 * width));
      const cell = tanhFixed(v128.load(cells + s * width + u), CELL_BITS, ACTIVATION_BITS);
      const hidden = i16x8.q15mulr_sat_s(emit, cell);
      v128.store(state + s * width + u, hidden);
      v128.store(to + u, i16x8.add_sat_s(v128.load(to + u), hidden));
    }
  }
}

/** Sums rows of an 8-bit table, each times its own scale. */
export function sumRowsFixed(
  to: usize,
  table: usize,
  scales: usize,
  rows: usize,
  count: i32,
  width: i32,
  one: f32,
): void {
  for (let u = 0; u < width; u += 4) {
    let sum = f32x4.splat(0);
    for (let i = 0; i < count; i++) {
      const row = load<i32>(rows + i * 4);
      const values = i32x4.extend_low_i16x8_s(v128.load8x8_s(table + row * width + u));
      const scale = v128.load32_splat(scales + row * 4);
      sum = f32x4.add(sum, f32x4.mul(f32x4.convert_i32x4_s(values), scale));
    }
    v128.store64_lane(to + u * 2, toFixed(f32x4.mul(sum, f32x4.splat(one))), 0);
  }
}

/** The rectified sum of three vectors. */
export function rectifySumFixed(to: usize, a: usize, b: usize, c: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    const sum = i16x8.add_sat_s(v128.load(a + i), v128.load(b + i));
    v128.store(to + i, i16x8.max_s(i16x8.add_sat_s(sum, v128.load(c + i)), i16x8.splat(0)));
  }
}

/** The index of the first greatest of `count` numbers. */
export function argmaxFixed(values: usize, count: i32): i32 {
  // With the index in its low half, one maximum finds both the value and its place.
  let places = i32x4(0xffff, 0xfffe, 0xfffd, 0xfffc);
  const last = i32x4.splat(0xffff - count);
  const lowest = i32x4.splat(i32.MIN_VALUE);
  let best = lowest;
  for (let i = 0; i < count; i += 4) {
    const keyed = v128.or(i32x4.shl(v128.load16x4_s(values + i * 2), 16), places);
    best = i32x4.max_s(best, v128.bitselect(keyed, lowest, i32x4.gt_s(places, last)));
    places = i32x4.sub(places, i32x4.splat(4));
  }
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  return 0xffff - (max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1)) & 0xffff);
}

export function addFixed(to: usize, from: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(to + i, i16x8.add_sat_s(v128.load(to + i), v128.load(from + i)));
  }
}
