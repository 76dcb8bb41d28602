import * as z from 'zod';

const units = z.int().min(8).max(1024).multipleOf(8);
const probability = z.number().min(0).max(0.9);

export const trainingOptions = z.strictObject({
  /** Learn this column alone, and not UPOS with features. */
  column: z.enum(['upos', 'xpos']).optional(),
  /** Learn these layers, where the data has them. */
  tree: z.boolean().default(true),
  wordLang: z.boolean().default(true),
  /** Score whole tag sequences with a CRF. */
  crf: z.boolean().default(false),
  /** Give each corpus a tag head of its own over the shared encoder. */
  separateHeads: z.boolean().default(false),
  /** How much of a corpus each pass takes: 0.25 for a fresh quarter, 3 for thrice. */
  shares: z.record(z.string(), z.number().positive().max(100)).default({}),
  /** Also learn from careless spelling, fragments and other persons of the verb. */
  noise: z.boolean().default(true),

  width: units.default(96),
  size: units.default(64),
  layers: z.int().min(1).max(8).default(2),
  arcWidth: units.default(64),
  labelWidth: units.default(48),
  /** How many words, affixes and shapes get a vector. It sets the file's size. */
  features: z.int().positive().default(26_000),
  /** The share of the LSTM's weights that is pruned away, for speed. */
  sparsity: probability.default(0.55),

  passes: z.int().positive().default(20),
  batchWords: z.int().positive().default(600),
  rate: z.number().positive().default(0.007),
  decay: z.number().min(0).default(0.04),
  inputDropout: probability.default(0.2),
  dropout: probability.default(0.15),
});

export type TrainingOptions = z.infer<typeof trainingOptions>;
