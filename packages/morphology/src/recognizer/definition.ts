import * as z from 'zod';

const VERSION = 1;

const text = z
  .union([z.string(), z.number()])
  .transform((value) => String(value).normalize().trim());
const words = text.transform((list) => list.split(/\s+/).filter(Boolean));
const phrases = text.transform((list) => list.split(/\s*,\s*/).filter(Boolean));

function isRegExp(source: string): boolean {
  try {
    new RegExp(source, 'u');
    return true;
  } catch {
    return false;
  }
}

const shape = text
  .refine(isRegExp, { error: 'not a regular expression' })
  .transform((source) => new RegExp(`^(?:${source})$`, 'u'));

function mapOf<T>(value: z.ZodType<T>): z.ZodType<Map<string, T>> {
  return z
    .record(z.string(), value)
    .transform((record) => new Map(Object.entries(record).map(([k, v]) => [k.normalize(), v])))
    .prefault({});
}

export const definitionSchema = z.strictObject({
  version: z.literal(VERSION, {
    error: `this Ebro reads recognisers of version ${VERSION}; a newer one needs a newer Ebro`,
  }),
  contractions: mapOf(words),
  /** Lists of lower-case words, shapes of the word as written, and groups of words: `<name>`. */
  classes: mapOf(words),
  shapes: mapOf(shape),
  groups: mapOf(z.array(text)),
  /** By the kind of span. */
  patterns: mapOf(z.array(text)),
  phrases: mapOf(phrases),
  verbalPhrases: phrases.default([]),
  /** Each with its expansion. */
  acronyms: mapOf(text),
  abbreviations: mapOf(text),
  units: z.strictObject({ links: words, symbols: mapOf(text), names: words }).optional(),
  names: z.strictObject({ links: phrases, neverFirst: words }).optional(),
  verbs: z.strictObject({ perfect: words, reflexives: mapOf(z.array(words)) }).optional(),
  /** By the kind of span: lemmas that belong to one region. */
  regional: mapOf(words),
});

export type Definition = z.output<typeof definitionSchema>;
