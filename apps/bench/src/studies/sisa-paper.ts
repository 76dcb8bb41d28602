// The figures of Vilares, Garcia, Alonso and Gómez-Rodríguez (2017).
export const IBERIAN = ['es', 'pt', 'ca', 'eu', 'gl'] as const;
export type Iberian = (typeof IBERIAN)[number];

export const TAGS = ['ADJ', 'NOUN', 'ADV', 'VERB'] as const;

/** For each language, its entries under each of `TAGS`. */
export type Sizes = Record<string, readonly number[]>;

export const SFU_SIZES: Sizes = {
  es: [2045, 1323, 594, 739],
  pt: [1865, 1183, 570, 688],
  ca: [1686, 1168, 533, 689],
  eu: [1757, 1211, 535, 563],
  gl: [2002, 1270, 599, 723],
};

export const SENTICON_SIZES: Sizes = {
  es: [2558, 2094, 117, 603],
  ca: [1619, 1535, 23, 500],
  eu: [22, 1365, 3, 272],
  gl: [1530, 579, 26, 144],
};

export const FINAL_SIZES: Sizes = {
  es: [3775, 3079, 665, 1177],
  pt: [1865, 1183, 570, 688],
  ca: [2704, 2377, 545, 1034],
  eu: [1529, 2392, 485, 728],
  gl: [2990, 1684, 612, 801],
  iberian: [9385, 8733, 1891, 2998],
};

/** A single or the merged lexicon, without or with the operations. */
export const SETTINGS = ['SL−O', 'SL+O', 'ML−O', 'ML+O'];

export interface Corpus {
  name: string;
  language: Iberian;
  /** How it stands to the paper's. */
  standing: string;
  /** The paper's accuracy in each of `SETTINGS`. */
  published?: readonly number[];
}

export const CORPORA: readonly Corpus[] = [
  {
    name: 'es_sfu',
    language: 'es',
    standing: "the paper's corpus",
    published: [60, 75.75, 63.75, 76.5],
  },
  {
    name: 'ca_sfu_mt',
    language: 'ca',
    standing: 'stand-in: `es_sfu` through a later Apertium',
    published: [54, 57.5, 58.25, 73],
  },
  {
    name: 'gl_sfu_mt',
    language: 'gl',
    standing: 'stand-in: `es_sfu` through a later Apertium',
    published: [60.75, 73, 60, 70],
  },
  {
    name: 'eu_multibooked',
    language: 'eu',
    standing: 'stand-in: sentences about hotels, for 224 news articles and reviews',
    published: [62.95, 69.2, 65.63, 72.32],
  },
  {
    name: 'pt_senticorpus',
    language: 'pt',
    standing: "the paper's corpus under a similar filter, which left it 2,086 sentences",
    published: [60.5, 67.35, 57.29, 65.01],
  },
  {
    name: 'gl_tourism_tweets',
    language: 'gl',
    standing: 'the only native Galician set; the paper gives 62 to 65 on other tweets',
  },
];
