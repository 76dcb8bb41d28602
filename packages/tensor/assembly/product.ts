// Matrix products on 32-bit floats. Pointers and steps are in bytes.
// The right operand is packed into panels of 8 columns, and a 4×8 tile of the result stays in
// registers: with its operands, that is as many as x64 has.

/** How much of the shared dimension is taken at once, so that the panels stay in cache. */
const DEPTH: i32 = 256;
const STRIP: usize = memory.data(DEPTH * 16, 16);

export function pack(
  panels: usize,
  b: usize,
  rowStep: usize,
  columnStep: usize,
  depth: i32,
  columns: i32,
): void {
  for (let j = 0; j < columns; j += 8) {
    const width = min(8, columns - j);
    let from = b + j * columnStep;
    for (let p = 0; p < depth; p++, from += rowStep, panels += 32) {
      if (width == 8 && columnStep == 4) {
        v128.store(panels, v128.load(from));
        v128.store(panels, v128.load(from, 16), 16);
      } else {
        for (let c = 0; c < 8; c++) {
          store<f32>(panels + c * 4, c < width ? load<f32>(from + c * columnStep) : 0);
        }
      }
    }
  }
}

function addEight(to: usize, low: v128, high: v128): void {
  v128.store(to, f32x4.add(v128.load(to), low));
  v128.store(to, f32x4.add(v128.load(to, 16), high), 16);
}

function tile(c: usize, cStep: usize, rows: i32, panel: usize, depth: i32): void {
  const zero = f32x4.splat(0);
  // prettier-ignore
  let l0 = zero, h0 = zero, l1 = zero, h1 = zero, l2 = zero, h2 = zero, l3 = zero, h3 = zero;
  let a = STRIP;
  const end = STRIP + depth * 16;
  do {
    const low = v128.load(panel);
    const high = v128.load(panel, 16);
    let x = v128.load32_splat(a);
    l0 = f32x4.add(l0, f32x4.mul(x, low));
    h0 = f32x4.add(h0, f32x4.mul(x, high));
    x = v128.load32_splat(a, 4);
    l1 = f32x4.add(l1, f32x4.mul(x, low));
    h1 = f32x4.add(h1, f32x4.mul(x, high));
    x = v128.load32_splat(a, 8);
    l2 = f32x4.add(l2, f32x4.mul(x, low));
    h2 = f32x4.add(h2, f32x4.mul(x, high));
    x = v128.load32_splat(a, 12);
    l3 = f32x4.add(l3, f32x4.mul(x, low));
    h3 = f32x4.add(h3, f32x4.mul(x, high));
    a += 16;
    panel += 32;
  } while (a < end);
  addEight(c, l0, h0);
  if (rows > 1) addEight(c + cStep, l1, h1);
  if (rows > 2) addEight(c + 2 * cStep, l2, h2);
  if (rows > 3) addEight(c + 3 * cStep, l3, h3);
}

/** C += A·B. The rows of C are padded to a multiple of 8. */
export function product(
  c: usize,
  cStep: usize,
  a: usize,
  rowStep: usize,
  columnStep: usize,
  panels: usize,
  rows: i32,
  columns: i32,
  depth: i32,
): void {
  for (let start = 0; start < depth; start += DEPTH) {
    const part = min(DEPTH, depth - start);
    for (let i = 0; i < rows; i += 4) {
      const height = min(4, rows - i);
      for (let r = 0; r < height; r++) {
        let from = a + (i + r) * rowStep + start * columnStep;
        const end = STRIP + part * 16;
        for (let to = STRIP + r * 4; to < end; to += 16, from += columnStep) {
          store<f32>(to, load<f32>(from));
        }
      }
      for (let j = 0; j < columns; j += 8) {
        tile(c + i * cStep + j * 4, cStep, height, panels + (j * depth + start * 8) * 4, part);
      }
    }
  }
}
