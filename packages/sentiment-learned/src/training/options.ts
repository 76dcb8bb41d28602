import * as z from 'zod';
import { KINDS } from '../layout.ts';

export const trainingOptions = z.strictObject({
  /** By default `ngrams`, or `average` when there are vectors. */
  model: z.enum(KINDS).optional(),
  /** Weigh the rule engine's output too. */
  rules: z.boolean().default(true),
  classes: z.literal([2, 3, 4]).optional(),
  /** The user's own classes, from worst to best. */
  labels: z.array(z.coerce.string().trim().min(1)).min(2).max(10).optional(),
  /** The lowest and the highest rating. */
  scale: z
    .tuple([z.number(), z.number()])
    .refine(([low, high]) => low < high, 'the lowest rating comes first')
    .optional(),
  /** A text weighs its class's size to the power of minus this: 1 makes the classes equal. */
  balance: z.number().min(0).max(1).default(0.5),
  /** The SVM's C: higher fits the training data more closely. */
  cost: z.number().positive().max(1000).optional(),

  width: z.int().min(8).max(512).default(64),
  size: z.int().min(16).max(1024).multipleOf(16).default(64),
  window: z.int().min(1).max(9).default(3),
  passes: z.int().min(1).max(1000).default(8),
  rate: z.number().positive().max(1).default(0.003),
});

export type TrainingOptions = z.infer<typeof trainingOptions>;
