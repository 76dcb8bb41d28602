import * as z from 'zod';

const VERSION = 1;

const names = z.string().transform((text) => text.normalize('NFC').split(/\s+/).filter(Boolean));
const feats = z
  .string()
  .regex(/^([^=|\s]+=[^=|\s]+(\|[^=|\s]+=[^=|\s]+)*)?$/, 'expected Name=Value|Name=Value');
const table = <T extends z.ZodType>(value: T): z.ZodPrefault<z.ZodRecord<z.ZodString, T>> =>
  z.record(z.string(), value).prefault({} as never);

const row = z.strictObject({
  suffixes: names.prefault('0'),
  each: z.string().optional(),
  feats: feats.default(''),
  upos: z.string().optional(),
  lemma: z.string().optional(),
  next: names.prefault('end'),
  derived: z.boolean().default(false),
});

const paradigm = z.strictObject({
  lemmas: names,
  stems: z.record(z.string().regex(/^[^\s>]*>[^\s>]*( [^\s>]*>[^\s>]*)*$/), names),
});

export const morphologySchema = z.strictObject({
  version: z.int().max(VERSION, `newer than version ${VERSION}, so upgrade Ebro`),
  sets: table(z.string()),
  defaults: names.prefault(''),
  rules: z.array(z.string()).default([]),
  series: table(z.array(feats)),
  classes: table(z.array(row)),
  paradigms: table(z.array(paradigm)),
  inherent: table(names),
  words: z
    .array(z.strictObject({ upos: z.string(), feats: feats.default(''), lemmas: names }))
    .default([]),
});

export type Description = z.output<typeof morphologySchema>;

/** Makes the error for a fault at a path in the description. */
export type Fail = (path: readonly PropertyKey[], reason: string) => Error;
