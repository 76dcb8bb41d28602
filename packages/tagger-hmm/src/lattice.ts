// Decoding over each word's few possible tags. A cell stands for a pair: a word's choice and the
// previous word's. Scores are probabilities, rescaled at each word so that they never vanish.
import { BOUNDARY } from './model.ts';
import type { Transition } from './transitions.ts';

export interface Choice {
  tag: number;
  state: number;
  odds: number;
}

/** Each word's choices. */
export type Lattice = readonly (readonly Choice[])[];

const EDGE: readonly Choice[] = [{ tag: -1, state: BOUNDARY, odds: 1 }];

function choicesAt(lattice: Lattice, word: number): readonly Choice[] {
  return word >= 0 && word < lattice.length ? lattice[word] : EDGE;
}

/** Each word's tag on the likeliest path. */
export function viterbi(lattice: Lattice, transition: Transition): number[] {
  const scores = [1];
  const cameFrom = [0];
  const starts: number[] = [];
  let previous = 0;
  let scale = 1;
  for (let word = 0; word <= lattice.length; word++) {
    const first = choicesAt(lattice, word - 2);
    const second = choicesAt(lattice, word - 1);
    const third = choicesAt(lattice, word);
    const start = scores.length;
    let top = 0;
    for (const { state, odds } of third) {
      for (let b = 0; b < second.length; b++) {
        let best = -1;
        let from = 0;
        for (let a = 0; a < first.length; a++) {
          const before = scores[previous + b * first.length + a];
          const score = before * transition(first[a].state, second[b].state, state);
          if (score <= best) continue;
          best = score;
          from = a;
        }
        best *= odds * scale;
        top = Math.max(top, best);
        scores.push(best);
        cameFrom.push(from);
      }
    }
    starts.push((previous = start));
    scale = 1 / top;
  }

  const last = scores.slice(previous);
  const tags = new Array<number>(lattice.length).fill(0);
  let choice = last.indexOf(Math.max(...last));
  for (let word = lattice.length - 1, after = 0; word >= 0; word--) {
    tags[word] = lattice[word][choice].tag;
    [after, choice] = [choice, cameFrom[starts[word + 1] + after * lattice[word].length + choice]];
  }
  return tags;
}

/** Left to right, the best tag given those already chosen. */
export function greedy(lattice: Lattice, transition: Transition): number[] {
  let [a, b] = [BOUNDARY, BOUNDARY];
  return lattice.map((choices) => {
    const scores = choices.map(({ state, odds }) => odds * transition(a, b, state));
    const { tag, state } = choices[scores.indexOf(Math.max(...scores))];
    [a, b] = [b, state];
    return tag;
  });
}

function normalise(scores: number[]): number[] {
  const total = scores.reduce((sum, score) => sum + score, 0);
  return scores.map((score) => score / total);
}

/** The probability of each of each word's choices, given the whole sentence. */
export function posteriors(lattice: Lattice, transition: Transition): number[][] {
  /** Calls `visit` for every way from a cell of the previous word to a cell of this one. */
  const eachStep = (word: number, visit: (from: number, to: number, p: number) => void): void => {
    const first = choicesAt(lattice, word - 2);
    const second = choicesAt(lattice, word - 1);
    choicesAt(lattice, word).forEach(({ state, odds }, c) => {
      for (let b = 0; b < second.length; b++) {
        for (let a = 0; a < first.length; a++) {
          const p = odds * transition(first[a].state, second[b].state, state);
          visit(b * first.length + a, c * second.length + b, p);
        }
      }
    });
  };
  const cellsOf = (word: number): number[] =>
    new Array<number>(choicesAt(lattice, word).length * choicesAt(lattice, word - 1).length).fill(
      0,
    );

  const forward: number[][] = [];
  for (let word = 0, before = [1]; word < lattice.length; word++) {
    const cells = cellsOf(word);
    eachStep(word, (from, to, p) => (cells[to] += before[from] * p));
    forward.push((before = normalise(cells)));
  }
  const result = new Array<number[]>(lattice.length);
  for (let word = lattice.length - 1, after = cellsOf(word + 1).fill(1); word >= 0; word--) {
    const cells = cellsOf(word);
    eachStep(word + 1, (from, to, p) => (cells[from] += after[to] * p));
    after = normalise(cells);
    const sums = lattice[word].map(() => 0);
    const width = cells.length / sums.length;
    cells.forEach((p, cell) => (sums[Math.floor(cell / width)] += p * forward[word][cell]));
    result[word] = normalise(sums);
  }
  return result;
}
