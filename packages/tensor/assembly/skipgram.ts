// Skip-gram with negative sampling. Threads share the memory and update it with no lock; globals
// belong to an instance, and so to a thread. Rows take `step` bytes, a multiple of 32.
import { gate } from './activation';
import { addScaled } from './vector';

/** A longer sentence is taken in parts. */
const MAX_KEPT: i32 = 1024;
const MAX_TARGETS: i32 = 128;

// Knuth's 64-bit linear congruential generator.
const MULTIPLIER: u64 = (u64(0x5851f42d) << 32) + 0x4c957f2d;
const INCREMENT: u64 = (u64(0x14057b7e) << 32) + 0xf767814f;

let state: u64 = 0;

export function scratchBytes(step: usize): usize {
  return 3 * step + MAX_KEPT * 4 + MAX_TARGETS * 8;
}

function draw(): u32 {
  state = state * MULTIPLIER + INCREMENT;
  return u32(state >> 32);
}

function below(limit: u32): i32 {
  return i32((u64(draw()) * limit) >> 32);
}

function item(array: usize, index: i32): i32 {
  return load<i32>(array + index * 4);
}

export function fillUniform(to: usize, count: i32, scale: f32, seed: u32): void {
  state = seed;
  for (let i = 0; i < count; i++) store<f32>(to + i * 4, (f32(i32(draw())) / 2147483648) * scale);
}

/** On a shared memory, `memory.copy` and `memory.fill` are slow calls into the engine. */
function copyRow(to: usize, from: usize, step: usize): void {
  for (let i: usize = 0; i < step; i += 16) v128.store(to + i, v128.load(from + i));
}

function logisticOfDot(a: usize, b: usize, step: usize): f32 {
  let low = f32x4.splat(0);
  let high = low;
  for (let i: usize = 0; i < step; i += 32) {
    low = f32x4.add(low, f32x4.mul(v128.load(a + i), v128.load(b + i)));
    high = f32x4.add(high, f32x4.mul(v128.load(a + i, 16), v128.load(b + i, 16)));
  }
  let sum = f32x4.add(low, high);
  sum = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
  sum = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 1, 0, 3, 2));
  return f32x4.extract_lane(gate(f32x4.mul(sum, f32x4.splat(0.5))), 0);
}

function exchange(output: usize, hidden: usize, moved: usize, step: usize, amount: f32): void {
  const factor = f32x4.splat(amount);
  for (let i: usize = 0; i < step; i += 32) {
    const low = v128.load(output + i);
    const high = v128.load(output + i, 16);
    v128.store(moved + i, f32x4.add(v128.load(moved + i), f32x4.mul(low, factor)));
    v128.store(moved + i, f32x4.add(v128.load(moved + i, 16), f32x4.mul(high, factor)), 16);
    v128.store(output + i, f32x4.add(low, f32x4.mul(v128.load(hidden + i), factor)));
    v128.store(output + i, f32x4.add(high, f32x4.mul(v128.load(hidden + i, 16), factor)), 16);
  }
}

/** Moves `hidden` towards the first of the rows whose addresses are given, and from the others. */
function contrast(hidden: usize, targets: usize, count: i32, step: usize, rate: f32): void {
  const moved = hidden + step;
  const amounts = targets + MAX_TARGETS * 4;
  // All the scores come first, so that their cache misses overlap.
  for (let k = 0; k < count; k++) {
    const error = f32(k == 0) - logisticOfDot(hidden, item(targets, k), step);
    store<f32>(amounts + k * 4, rate * error);
  }
  for (let k = 0; k < count; k++) {
    exchange(item(targets, k), hidden, moved, step, load<f32>(amounts + k * 4));
  }
  copyRow(hidden, moved, step);
}

/**
 * Learns from `tokens[from…to]`, where −1 ends a sentence. Word w is kept with probability
 * `keep[w]`, and is the mean of the input rows `parts[starts[w]…starts[w + 1]]`.
 */
export function train(
  inputs: usize,
  outputs: usize,
  step: usize,
  starts: usize,
  parts: usize,
  keep: usize,
  noise: usize,
  noiseCount: i32,
  tokens: usize,
  window: i32,
  negatives: i32,
  scratch: usize,
  from: i32,
  to: i32,
  firstRate: f32,
  lastRate: f32,
  seed: u32,
): void {
  const hidden = scratch;
  const initial = hidden + 2 * step;
  const kept = initial + step;
  const targets = kept + MAX_KEPT * 4;
  state = seed;
  for (let at = from; at < to;) {
    const rate = firstRate + ((lastRate - firstRate) * f32(at - from)) / f32(to - from);
    let length = 0;
    while (at < to && length < MAX_KEPT) {
      const word = item(tokens, at++);
      if (word < 0) break;
      if (f32(draw()) <= load<f32>(keep + word * 4) * 4294967296)
        store<i32>(kept + length++ * 4, word);
    }
    for (let centre = 0; centre < length && length > 1; centre++) {
      const first = item(starts, item(kept, centre));
      const last = item(starts, item(kept, centre) + 1);
      for (let i: usize = 0; i < step; i += 16) v128.store(initial + i, f32x4.splat(0));
      for (let part = first; part < last; part++) {
        addScaled(initial, inputs + item(parts, part) * step, step, 1 / f32(last - first));
      }
      copyRow(hidden, initial, step);
      copyRow(hidden + step, initial, step);

      const reach = 1 + below(window);
      for (let other = max(0, centre - reach); other < min(length, centre + reach + 1); other++) {
        if (other == centre) continue;
        const context = item(kept, other);
        store<usize>(targets, outputs + context * step);
        let count = 1;
        for (let k = 0; k < negatives; k++) {
          const word = item(noise, below(noiseCount));
          if (word != context) store<usize>(targets + count++ * 4, outputs + word * step);
        }
        contrast(hidden, targets, count, step, rate);
      }

      // Moving every part moves their mean as far, so the parts are written once for a window.
      addScaled(hidden, initial, step, -1);
      for (let part = first; part < last; part++) {
        addScaled(inputs + item(parts, part) * step, hidden, step, 1);
      }
    }
  }
}
