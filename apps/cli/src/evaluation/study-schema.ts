import * as z from 'zod';
import { COLUMNS } from '@ebro/evaluation';
import { LEXICA } from '@ebro/evaluation/study';
import { INPUT_FORMATS } from '@ebro/formats';

const VERSION = 1;
const MAX_REPEATS = 100;
const MAX_FOLDS = 1_000;

/** A bare name stands for the object that has it as its plugin. */
function orName<Shape extends z.ZodType>(schema: Shape): z.ZodPreprocess<Shape> {
  return z.preprocess((value) => (typeof value === 'string' ? { plugin: value } : value), schema);
}

function oneOrMore<Item extends z.ZodType>(item: Item): z.ZodPreprocess<z.ZodArray<Item>> {
  return z.preprocess((value) => [value ?? []].flat(), z.array(item).min(1, 'give at least one'));
}

const name = z.union([z.string().trim().min(1), z.number().transform(String)]);
const path = z.string().min(1);
const options = z.record(z.string(), z.unknown()).optional();
const step = { plugin: path, options, model: path.optional() };
const steps = oneOrMore(orName(z.strictObject(step))).optional();

const tagger = z.strictObject({
  ...step,
  name: name.optional(),
  train: options,
  pretrained: z.boolean().optional(),
  lexica: oneOrMore(z.enum(LEXICA))
    .transform((lexica) => [...new Set(lexica)])
    .optional(),
  before: steps,
  after: steps,
});

const bank = z.strictObject({
  sizes: oneOrMore(z.int().positive()),
  repeats: z.int().positive().max(MAX_REPEATS).optional(),
  name: name.optional(),
});

export const studySchema = z.strictObject({
  version: z
    .int()
    .positive()
    .max(VERSION, `this Ebro reads version ${VERSION}; upgrade it to read a newer study`)
    .optional(),
  title: name.optional(),
  corpus: oneOrMore(path),
  format: z.enum(INPUT_FORMATS).optional(),
  encoding: z.string().optional(),
  column: z.enum(COLUMNS).optional(),
  lang: path.optional(),
  seed: z.int().nonnegative().optional(),
  best: z.int().positive().optional(),
  zero: path.default('auto'),
  external: oneOrMore(path).optional(),
  banks: oneOrMore(bank).optional(),
  folds: z.int().min(2).max(MAX_FOLDS).optional(),
  test: oneOrMore(path).optional(),
  taggers: oneOrMore(orName(tagger)),
  transitions: z.array(z.tuple([name, name])).optional(),
});

export type TaggerEntry = z.infer<typeof tagger>;
export type StepEntry = Pick<TaggerEntry, keyof typeof step>;
