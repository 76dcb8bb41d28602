// The counters and rates of Graña's evaluation of the Brill and GALENA taggers (1998).
import { percent } from './rates.ts';

/** By the number of tags that the lexicon gives a form: none, one or more. */
export const WORD_KINDS = ['unknown', 'unambiguous', 'ambiguous'] as const;

/** The paper's names, in the order of the outcome codes. */
export const OUTCOMES = ['OOV+', 'OOV-', 'NAF+', 'NAF-', 'AF+', 'AF-'] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** `AFAT+` counts ambiguous words whose gold tag is among the tagger's n best. */
export type Counters = Record<Outcome, number> & { 'AFAT+'?: number };

export interface Rates {
  /** Accuracy on all words. */
  s1: number;
  /** Accuracy where there was a choice: on unknown and ambiguous words. */
  s2: number;
  /** The same, with an ambiguous word right when any of its n best tags is. */
  s1Best?: number;
  s2Best?: number;
}

export interface Transition {
  from: Outcome;
  to: Outcome;
  count: number;
}

/** One digit for each word: an index in `OUTCOMES`, or `RESCUED`. */
export type Outcomes = string;

const ZERO = '0'.charCodeAt(0);
const AMBIGUOUS_WRONG = OUTCOMES.indexOf('AF-');
/** An `AF-` whose gold tag was among the n best. */
const RESCUED = OUTCOMES.length;

export function outcomeCharacter(readings: number, right: boolean, amongBest: boolean): number {
  const code = 2 * Math.min(readings, 2) + Number(!right);
  return ZERO + (code === AMBIGUOUS_WRONG && amongBest ? RESCUED : code);
}

function outcomeAt(outcomes: Outcomes, at: number): number {
  return Math.min(outcomes.charCodeAt(at) - ZERO, AMBIGUOUS_WRONG);
}

export function isRight(outcomes: Outcomes, at: number): boolean {
  return outcomeAt(outcomes, at) % 2 === 0;
}

export function countersOf(outcomes: Outcomes, withBest: boolean): Counters {
  const counts = new Uint32Array(RESCUED + 1);
  for (let at = 0; at < outcomes.length; at++) counts[outcomes.charCodeAt(at) - ZERO]++;
  counts[AMBIGUOUS_WRONG] += counts[RESCUED];
  const counters = Object.fromEntries(OUTCOMES.map((name, at) => [name, counts[at]])) as Counters;
  return withBest ? { ...counters, 'AFAT+': counters['AF+'] + counts[RESCUED] } : counters;
}

export function ratesOf(counters: Counters): Rates {
  const choices = counters['OOV+'] + counters['OOV-'] + counters['AF+'] + counters['AF-'];
  const all = choices + counters['NAF+'] + counters['NAF-'];
  const rates = (ambiguous: number): [number, number] => [
    percent(counters['OOV+'] + counters['NAF+'] + ambiguous, all),
    percent(counters['OOV+'] + ambiguous, choices),
  ];
  const [s1, s2] = rates(counters['AF+']);
  if (counters['AFAT+'] === undefined) return { s1, s2 };
  const [s1Best, s2Best] = rates(counters['AFAT+']);
  return { s1, s2, s1Best, s2Best };
}

/** How many words went from each counter to each other, between two runs on the same words. */
export function transitionsOf(first: Outcomes, second: Outcomes): Transition[] {
  const counts = new Uint32Array(OUTCOMES.length ** 2);
  for (let at = 0; at < first.length; at++) {
    counts[outcomeAt(first, at) * OUTCOMES.length + outcomeAt(second, at)]++;
  }
  return OUTCOMES.flatMap((from, row) =>
    OUTCOMES.map((to, column) => ({ from, to, count: counts[row * OUTCOMES.length + column] })),
  ).filter(({ count }) => count > 0);
}
