// A linear-chain CRF. With n labels, `transitions[a * n + b]` scores b after a, and a last row
// scores the first label.
import type { Graph, Variable } from './graph.ts';
import { readMatrix, rowAt } from './matrix.ts';
import { range } from './operations.ts';

/** Negative log-likelihood of one sequence, by scaled forward-backward. It writes its gradient. */
export function crfLoss(
  { heap }: Graph,
  emissions: Variable,
  transitions: Variable,
  targets: readonly number[],
): number {
  const { rows: length, columns: n } = emissions.value;
  const scores = readMatrix(heap, emissions.value);
  const moves = readMatrix(heap, transitions.value);
  const moveOdds = Float64Array.from(moves, Math.exp);
  const odds = new Float64Array(length * n);
  const forward = new Float64Array(length * n);
  let loss = 0;
  for (let t = 0, at = 0; t < length; t++, at += n) {
    const best = Math.max(...scores.subarray(at, at + n));
    let total = 0;
    for (let b = 0; b < n; b++) {
      let into = t === 0 ? moveOdds[n * n + b] : 0;
      for (let a = 0; t > 0 && a < n; a++) into += forward[at - n + a] * moveOdds[a * n + b];
      odds[at + b] = Math.exp(scores[at + b] - best);
      total += forward[at + b] = into * odds[at + b];
    }
    for (let b = 0; b < n; b++) {
      forward[at + b] /= total;
      odds[at + b] /= total;
    }
    const previous = t === 0 ? n : targets[t - 1];
    loss += Math.log(total) + best - scores[at + targets[t]] - moves[previous * n + targets[t]];
  }

  const { f32 } = heap;
  const movesFrom = (label: number): number => rowAt(transitions.gradient, label) / 4;
  let backward = new Float64Array(n).fill(1);
  for (let t = length - 1, at = t * n; t >= 0; t--, at -= n) {
    const slopes = rowAt(emissions.gradient, t) / 4;
    const earlier = new Float64Array(n);
    for (let b = 0; b < n; b++) {
      const marginal = forward[at + b] * backward[b];
      if (marginal > 1e-12) f32[slopes + b] += marginal;
      if (t === 0) f32[movesFrom(n) + b] += marginal;
      for (let a = 0; t > 0 && a < n; a++) {
        const onward = moveOdds[a * n + b] * odds[at + b] * backward[b];
        earlier[a] += onward;
        f32[movesFrom(a) + b] += forward[at - n + a] * onward;
      }
    }
    f32[slopes + targets[t]] -= 1;
    f32[movesFrom(t === 0 ? n : targets[t - 1]) + targets[t]] -= 1;
    backward = earlier;
  }
  return loss;
}

/** The best labels for `length` positions, whose scores are rows `step` apart in `emissions`. */
export type CrfDecoder = (emissions: ArrayLike<number>, length: number, step: number) => number[];

export function createCrfDecoder(transitions: ArrayLike<number>, n: number): CrfDecoder {
  const gainsByLeader: (Float64Array | undefined)[] = [];
  /** The most that a path through each label can gain on the leader's, in its next move. */
  const gainsOn = (leader: number): Float64Array =>
    (gainsByLeader[leader] ??= Float64Array.from({ length: n }, (_, a) =>
      Math.max(...range(n).map((b) => transitions[a * n + b] - transitions[leader * n + b])),
    ));
  const [scores, next] = [new Float64Array(n), new Float64Array(n)];
  let from = new Int32Array(0);

  /** Adds a position's emissions to `next`, and gives the label that then leads. */
  const emit = (emissions: ArrayLike<number>, row: number): number => {
    let leader = 0;
    for (let b = 0; b < n; b++) {
      scores[b] = next[b] + emissions[row + b];
      if (scores[b] > scores[leader]) leader = b;
    }
    return leader;
  };

  const move = (leader: number, at: number): void => {
    const gains = gainsOn(leader);
    for (let b = 0; b < n; b++) next[b] = -Infinity;
    for (let a = 0; a < n; a++) {
      if (scores[a] + gains[a] < scores[leader]) continue;
      for (let b = 0; b < n; b++) {
        const through = scores[a] + transitions[a * n + b];
        if (through <= next[b]) continue;
        next[b] = through;
        from[at + b] = a;
      }
    }
  };

  return (emissions, length, step) => {
    if (from.length < length * n) from = new Int32Array(2 * length * n);
    for (let b = 0; b < n; b++) next[b] = transitions[n * n + b];
    let label = 0;
    for (let t = 0; t < length; t++) {
      if (t > 0) move(label, t * n);
      label = emit(emissions, t * step);
    }
    const path = new Array<number>(length);
    for (let t = length - 1; t >= 0; t--) {
      path[t] = label;
      label = from[t * n + label];
    }
    return path;
  };
}
