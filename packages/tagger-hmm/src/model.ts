export const NAME = 'hmm';
export const VERSION = 1;

/** The state before a sentence's first word and after its last. */
export const BOUNDARY = 0;

/** Its tensors are the `TagCounts`, and `trigrams` (three states each, sorted) with their counts. */
export interface HmmConfig {
  column?: 'upos' | 'xpos';
  tags: string[];
  order: 2 | 3;
  smoothing: 'interpolation' | 'add-one';
  states: number;
  stateOfTag: number[];
  /** Frequent words, in lower case, whose tags are states of their own: pairs of tag and state. */
  ownStates: [word: string, states: [tag: number, state: number][]][];
}
