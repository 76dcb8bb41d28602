// Element-wise kernels on floats. `bytes` is a multiple of 16.

export function addScaled(to: usize, from: usize, bytes: usize, scale: f32): void {
  const factor = f32x4.splat(scale);
  for (let i: usize = 0; i < bytes; i += 16) {
    v128.store(to + i, f32x4.add(v128.load(to + i), f32x4.mul(v128.load(from + i), factor)));
  }
}

/** Adds `from` where `sign` is positive: a rectifier, forwards or backwards. */
export function addWherePositive(to: usize, from: usize, sign: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    const mask = f32x4.gt(v128.load(sign + i), f32x4.splat(0));
    v128.store(to + i, f32x4.add(v128.load(to + i), v128.and(v128.load(from + i), mask)));
  }
}

/** Inverted dropout. The same seed gives the same mask, so none is stored. */
export function addDropped(to: usize, from: usize, bytes: usize, rate: f32, seed: i32): void {
  const factor = f32x4.splat(1 / (1 - rate));
  const threshold = i32x4.splat(i32(rate * 65536));
  let state = i32x4.mul(
    i32x4.splat(seed | 1),
    i32x4(-1640531535, -2048144789, 668265263, 374761393),
  );
  for (let i: usize = 0; i < bytes; i += 16) {
    state = v128.xor(state, i32x4.shl(state, 13));
    state = v128.xor(state, i32x4.shr_u(state, 17));
    state = v128.xor(state, i32x4.shl(state, 5));
    const mask = i32x4.ge_s(i32x4.shr_u(state, 16), threshold);
    const kept = v128.and(f32x4.mul(v128.load(from + i), factor), mask);
    v128.store(to + i, f32x4.add(v128.load(to + i), kept));
  }
}

export function sumOfSquares(from: usize, bytes: usize): f32 {
  let sum = f32x4.splat(0);
  for (let i: usize = 0; i < bytes; i += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(from + i), v128.load(from + i)));
  }
  const low = f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
  return low + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3);
}

/** One Adam update, which also clears the gradient. The gradient and moments follow at `plane`. */
export function adam(
  values: usize,
  plane: usize,
  bytes: usize,
  gradientScale: f32,
  rate: f32,
  shrink: f32,
  beta1: f32,
  beta2: f32,
): void {
  // Also keeps the moments of an idle weight from decaying into slow, subnormal numbers.
  const epsilon = f32x4.splat(1e-16);
  for (let at = values; at < values + bytes; at += 16) {
    const g = f32x4.add(f32x4.mul(v128.load(at + plane), f32x4.splat(gradientScale)), epsilon);
    const square = f32x4.add(f32x4.mul(g, g), epsilon);
    const mean = f32x4.add(
      g,
      f32x4.mul(f32x4.sub(v128.load(at + 2 * plane), g), f32x4.splat(beta1)),
    );
    const drift = f32x4.mul(f32x4.sub(v128.load(at + 3 * plane), square), f32x4.splat(beta2));
    const variance = f32x4.add(square, drift);
    const step = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.sqrt(variance));
    v128.store(at, f32x4.sub(f32x4.mul(v128.load(at), f32x4.splat(shrink)), step));
    v128.store(at + plane, f32x4.splat(0));
    v128.store(at + 2 * plane, mean);
    v128.store(at + 3 * plane, variance);
  }
}
