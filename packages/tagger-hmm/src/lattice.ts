// Decoding over each word's few possible tags. A cell stands for a pair: a word's choice and the
// previous word's. Scores are probabilities, rescaled at each word so that they never vanish.
import { BOUNDARY } from './model.ts';
import type { Transition } from './transitions.ts';

export interface Choice {
  tag: number;
  state: number;
  odds: number;
}

/** A word's choices as they are kept: the tag, state and odds of each, in one flat array. */
export type Choices = readonly number[];
export const CHOICE_SIZE = 3;

export function unpack(choices: Choices): Choice[] {
  const unpacked: Choice[] = [];
  for (let i = 0; i < choices.length; i += CHOICE_SIZE) {
    unpacked.push({ tag: choices[i], state: choices[i + 1], odds: choices[i + 2] });
  }
  return unpacked;
}

/** Each word's choices. */
export type Lattice = readonly (readonly Choice[])[];

const END: Choices = [-1, BOUNDARY, 0.5];
const EDGE = unpack(END);

function choicesAt(lattice: Lattice, word: number): readonly Choice[] {
  return word >= 0 && word < lattice.length ? lattice[word] : EDGE;
}

/** The cells of every word so far, in arrays that each sentence reuses. */
const trellis = {
  scores: [0.5],
  /** The previous word's state, and this word's state and tag. */
  before: [BOUNDARY],
  states: [BOUNDARY],
  tags: [-1],
  cameFrom: [0],
};

/** Keeps the cells from `start` that reach `beam` times the best one, and gives their new end. */
function prune(start: number, end: number, beam: number): number {
  const { scores, before, states, tags, cameFrom } = trellis;
  let top = 0;
  for (let cell = start; cell < end; cell++) if (scores[cell] > top) top = scores[cell];
  let kept = start;
  for (let cell = start; cell < end; cell++) {
    if (scores[cell] < beam * top) continue;
    scores[kept] = scores[cell] / top;
    before[kept] = before[cell];
    states[kept] = states[cell];
    tags[kept] = tags[cell];
    cameFrom[kept++] = cameFrom[cell];
  }
  return kept;
}

/** Each word's tag on the likeliest path, among those that never fall below `beam` times the best. */
export function viterbi(lattice: readonly Choices[], transition: Transition, beam = 0): number[] {
  const { scores, before, states, tags, cameFrom } = trellis;
  let start = 0;
  let end = 1;
  for (let word = 0; word <= lattice.length; word++) {
    const choices = word < lattice.length ? lattice[word] : END;
    const isForced = choices.length === CHOICE_SIZE && end - start === 1;
    let next = end;
    for (let choice = 0; choice < choices.length; choice += CHOICE_SIZE) {
      const state = choices[choice + 1] | 0;
      // Neighbouring cells of one state have the same future, so only their best goes on.
      for (let cell = start; cell < end; next++) {
        const previous = states[cell];
        let best = -1;
        for (; cell < end && states[cell] === previous; cell++) {
          const score = isForced ? 1 : scores[cell] * transition(before[cell], previous, state);
          if (score <= best) continue;
          best = score;
          cameFrom[next] = cell;
        }
        scores[next] = best * choices[choice + 2];
        before[next] = previous;
        states[next] = state;
        tags[next] = choices[choice] | 0;
      }
    }
    start = end;
    end = prune(end, next, word < lattice.length ? beam : 1);
  }
  const path = new Array<number>(lattice.length);
  for (let word = lattice.length - 1, cell = start; word >= 0; word--) {
    cell = cameFrom[cell];
    path[word] = tags[cell];
  }
  return path;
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
