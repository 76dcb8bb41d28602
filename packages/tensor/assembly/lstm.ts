// One time step of an LSTM over several sequences. A row of gates is input, forget, candidate and
// output, `size` floats each. `rows` holds each sequence's current row of the layer's input.
import { gate, tanh } from './activation';

function halfSum(a: usize, b: usize): v128 {
  return f32x4.mul(f32x4.add(v128.load(a), v128.load(b)), f32x4.splat(0.5));
}

/** `gates` comes in as the recurrent product and goes out activated, for the backward step. */
export function lstmForward(
  gates: usize,
  previousCells: usize,
  cells: usize,
  state: usize,
  input: usize,
  inputStep: usize,
  output: usize,
  outputStep: usize,
  rows: usize,
  count: i32,
  size: i32,
): void {
  const width: usize = size * 4;
  for (let s = 0; s < count; s++) {
    const row = load<i32>(rows + s * 4);
    for (let u: usize = 0; u < width; u += 16) {
      const g = gates + s * 4 * width + u;
      const x = input + row * inputStep + u;
      const at = s * width + u;
      const admit = gate(halfSum(g, x));
      const keep = gate(halfSum(g + width, x + width));
      const candidate = tanh(f32x4.add(v128.load(g + 2 * width), v128.load(x + 2 * width)));
      const emit = gate(halfSum(g + 3 * width, x + 3 * width));
      const kept = f32x4.mul(keep, v128.load(previousCells + at));
      const cell = f32x4.add(kept, f32x4.mul(admit, candidate));
      const hidden = f32x4.mul(emit, tanh(cell));
      v128.store(g, admit);
      v128.store(g + width, keep);
      v128.store(g + 2 * width, candidate);
      v128.store(g + 3 * width, emit);
      v128.store(cells + at, cell);
      v128.store(state + at, hidden);
      v128.store(output + row * outputStep + u, hidden);
    }
  }
}

function gateSlope(y: v128): v128 {
  return f32x4.sub(y, f32x4.mul(y, y));
}

function tanhSlope(y: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(y, y));
}

function emitGradient(gates: usize, input: usize, gradient: v128): void {
  v128.store(gates, gradient);
  v128.store(input, f32x4.add(v128.load(input), gradient));
}

/** Replaces `gates` by their gradient, and clears `stateGradient` for the next product. */
export function lstmBackward(
  gates: usize,
  previousCells: usize,
  cells: usize,
  stateGradient: usize,
  cellGradient: usize,
  inputGradient: usize,
  inputStep: usize,
  outputGradient: usize,
  outputStep: usize,
  rows: usize,
  count: i32,
  size: i32,
): void {
  const width: usize = size * 4;
  for (let s = 0; s < count; s++) {
    const row = load<i32>(rows + s * 4);
    for (let u: usize = 0; u < width; u += 16) {
      const g = gates + s * 4 * width + u;
      const x = inputGradient + row * inputStep + u;
      const at = s * width + u;
      const admit = v128.load(g);
      const keep = v128.load(g + width);
      const candidate = v128.load(g + 2 * width);
      const emit = v128.load(g + 3 * width);
      const squashed = tanh(v128.load(cells + at));
      const fromAbove = v128.load(outputGradient + row * outputStep + u);
      const dHidden = f32x4.add(v128.load(stateGradient + at), fromAbove);
      const throughOutput = f32x4.mul(f32x4.mul(dHidden, emit), tanhSlope(squashed));
      const dCell = f32x4.add(v128.load(cellGradient + at), throughOutput);
      const dKeep = f32x4.mul(dCell, v128.load(previousCells + at));
      const dCandidate = f32x4.mul(dCell, admit);
      const dEmit = f32x4.mul(dHidden, squashed);
      emitGradient(g, x, f32x4.mul(f32x4.mul(dCell, candidate), gateSlope(admit)));
      emitGradient(g + width, x + width, f32x4.mul(dKeep, gateSlope(keep)));
      emitGradient(g + 2 * width, x + 2 * width, f32x4.mul(dCandidate, tanhSlope(candidate)));
      emitGradient(g + 3 * width, x + 3 * width, f32x4.mul(dEmit, gateSlope(emit)));
      v128.store(cellGradient + at, f32x4.mul(dCell, keep));
      v128.store(stateGradient + at, f32x4.splat(0));
    }
  }
}
