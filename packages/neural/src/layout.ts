// What a trained network's file holds, beside the tensors that each layer names for itself.

export const NAME = 'neural';
export const LAYOUT_VERSION = 1;

/** Arc scores take memory in the square of a sentence's length. */
export const MAX_SENTENCE_WORDS = 2000;

/** The layers that give each word one label, and the word's field for each. */
export const FIELDS = { upos: 'upos', xpos: 'xpos', wordLang: 'lang' } as const;

export interface TagHeadLayout {
  name: string;
  layer: keyof typeof FIELDS;
  /** Set when each corpus has a head of its own. */
  corpus?: string;
  labels: string[];
  crf: boolean;
  /**
   * For each label, the feature bundles seen with it (the empty string for none). Choosing the
   * tag first and then among its bundles costs a tenth of choosing among them all.
   */
  bundles?: string[][];
}

export interface ParserLayout {
  arcWidth: number;
  labelWidth: number;
  /** Without `root`, which the tree decides. */
  relations: string[];
}

export interface Layout {
  /** Of a word's input vector. */
  width: number;
  /** LSTM units in each direction. */
  size: number;
  layers: number;
  /** For each set of pretrained vectors, its first row in the input table. */
  vectorOffsets: number[];
  heads: TagHeadLayout[];
  parser?: ParserLayout;
}

const REACH = [0, 1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 31, 50, Infinity];
export const DISTANCE_BUCKETS = 2 * REACH.length - 1;

const BUCKETS = Uint8Array.from({ length: 2 * 51 + 1 }, (_, index) => {
  const distance = index - 51;
  const steps = REACH.findIndex((reach) => Math.abs(distance) <= reach);
  return REACH.length - 1 + Math.sign(distance) * steps;
});

/** `distance` is the head's index less the dependent's. A word that picks itself is the root. */
export function distanceBucket(distance: number): number {
  return BUCKETS[Math.max(-51, Math.min(51, distance)) + 51];
}
