// V8 rebuilds a vector constant at each use, so loading one from memory is quicker.
// prettier-ignore
const CONSTANTS: usize = memory.data<f32>([
  3.6, 3.6, 3.6, 3.6, -3.6, -3.6, -3.6, -3.6,
  945, 945, 945, 945, 105, 105, 105, 105,
  420, 420, 420, 420, 15, 15, 15, 15,
  0.5, 0.5, 0.5, 0.5,
], 16);

/** The [5/4] Padé approximant, within 0.0014 of tanh. */
export function tanh(value: v128): v128 {
  const x = f32x4.pmax(f32x4.pmin(value, v128.load(CONSTANTS)), v128.load(CONSTANTS, 16));
  const square = f32x4.mul(x, x);
  const base = v128.load(CONSTANTS, 32);
  const above = f32x4.mul(f32x4.add(square, v128.load(CONSTANTS, 48)), square);
  const below = f32x4.add(f32x4.mul(square, v128.load(CONSTANTS, 80)), v128.load(CONSTANTS, 64));
  return f32x4.div(f32x4.mul(x, f32x4.add(above, base)), f32x4.add(f32x4.mul(below, square), base));
}

/** The logistic function of twice its argument. */
export function gate(halved: v128): v128 {
  const half = v128.load(CONSTANTS, 96);
  return f32x4.add(f32x4.mul(tanh(halved), half), half);
}
