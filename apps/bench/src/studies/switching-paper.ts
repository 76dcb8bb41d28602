// The figures of AlGhamdi and Diab (2019), for MSA-EGY, MSA-LEV, SPA-ENG and HIN-ENG in that order.
import type { Architecture, Condition } from './switching-conditions.ts';

export type Row = readonly [Architecture, Condition, published: readonly number[]];

/** Table 2. The paper lacks one row, which gives the dialects a multi-task run with vectors. */
export const TAG_ROWS: readonly Row[] = [
  ['BiLSTM-CRF', 'random', [89.12, 88.9, 95.33, 69.87]],
  ['BiLSTM-CRF', 'first language', [85.4, 83.25, 50.3, 63.3]],
  ['BiLSTM-CRF', 'second language', [81.06, 80.21, 71.21, 67.11]],
  ['BiLSTM-CRF', 'merged monolingual', [90, 89.41, 95.4, 85.98]],
  ['BiLSTM-CRF', 'code-switched', [89.06, 88.94, 94.22, 83.31]],
  ['BiLSTM-CRF', 'both together', [91.96, 91.92, 96.55, 86.01]],
  ['BiLSTM-CRF', 'pivot', [92.81, 92.91, 94.81, 85.87]],
  ['BiLSTM-CRF', 'projected', [89.24, 87.6, 91.31, 83.02]],
  ['related pairs', 'random', [89.91, 90.02, 92.89, 79.51]],
  ['related pairs', 'merged monolingual', []],
  ['related pairs', 'code-switched', [90.01, 90.51, 93.21, 84.3]],
  ['related pairs', 'both together', [92.9, 92.92, 94.14, 84.33]],
  ['tags and language', 'random', [88.96, 89.79, 92.65, 78.51]],
  ['tags and language', 'merged monolingual', [90, 89.01, 95.42, 84.01]],
  ['tags and language', 'code-switched', [90.41, 90.48, 95.29, 84.41]],
  ['tags and language', 'both together', [91.89, 91.92, 96.5, 85.91]],
  ['tags and language', 'projected', [88.61, 88.09, 92.91, 82.39]],
];

/** Table 3. */
export const LANGUAGE_ROWS: readonly Row[] = [
  ['tags and language', 'random', [80.71, 79.29, 96.42, 78.41]],
  ['tags and language', 'first language', [77.41, 78.08, 88.11, 71.46]],
  ['tags and language', 'second language', [71.51, 76.37, 85.09, 74.8]],
  ['tags and language', 'merged monolingual', [80.06, 78.39, 95.49, 92.54]],
  ['tags and language', 'code-switched', [81.33, 79.28, 95.02, 93.2]],
  ['tags and language', 'both together', [82.15, 81.32, 97.2, 94.92]],
  ['tags and language', 'projected', [78.17, 79.11, 90.01, 87.69]],
];

/** Table 4: the gold tag, the one given, and their share of the best system's errors. */
export const COMMON_ERRORS: readonly Record<string, number>[] = [
  { 'ADJ > NOUN': 19, 'VERB > NOUN': 15, 'NOUN > VERB': 11, 'NOUN > ADJ': 8 },
  { 'ADJ > NOUN': 21, 'VERB > NOUN': 19, 'NOUN > ADJ': 16, 'NOUN > VERB': 9 },
  { 'NOUN > ADJ': 10, 'NOUN > PRON': 8, 'VERB > NOUN': 7, 'ADJ > PRON': 5 },
  { 'NOUN > VERB': 27, 'VERB > NOUN': 24, 'NOUN > ADJ': 19, 'ADJ > VERB': 14 },
];

/** From its discussion: the percentage of switch points, and the mean length of a fragment. */
export const SWITCH_POINTS: readonly number[] = [38.78, 30.12, 6, 15.17];
export const FRAGMENT_LENGTHS: readonly number[] = [5.8, 5.1, 2.16, 6.1];
