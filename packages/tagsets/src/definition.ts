import * as z from 'zod';

const VERSION = 1;

export const UPOS = new Set(
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' '),
);
export const CONTEXT_FACTS = new Set(['span', 'chain', 'enclitic', 'contraction']);

function isFact(fact: string): boolean {
  if (!fact.includes('=')) return fact.split('/').every((upos) => UPOS.has(upos));
  return /^[A-Z][\w[\]]*=/.test(fact) || CONTEXT_FACTS.has(fact.split('=')[0]);
}

const text = z
  .union([z.string(), z.number()], { error: 'expected text' })
  .transform((value) => String(value).normalize());
const words = text.transform((list) => list.split(/\s+/).filter(Boolean));
const facts = words.refine((list) => list.every(isFact), {
  error: 'expected UPOS tags and features, such as "NOUN Gender=Fem"',
});

function mapOf<T>(value: z.ZodType<T>): z.ZodType<Map<string, T>> {
  return z
    .record(z.string(), value)
    .transform((record) => new Map(Object.entries(record).map(([k, v]) => [k.normalize(), v])));
}

const entry = z.preprocess(
  (value) => (typeof value === 'string' ? { name: value } : (value ?? {})),
  z.strictObject({
    name: text.optional(),
    ud: facts.default([]),
    forms: words.optional(),
    lemmas: words.optional(),
  }),
);

/** A tag's first use says what it means; further ones say what else it is written for. */
const uses = z.preprocess((value): unknown[] => [value].flat(), z.array(entry).min(1));

const attributes = mapOf(mapOf(entry)).prefault({});

export const definitionSchema = z.strictObject({
  version: z.literal(VERSION, {
    error: `this Ebro reads tagsets of version ${VERSION}; a newer one needs a newer Ebro`,
  }),
  name: text,
  title: text.optional(),
  /** An open tagset's tags are a category and any features: `NOUN|Gender=Fem`. */
  open: z.boolean().default(false),
  ignoreCase: z.boolean().default(false),
  padding: z.coerce.string().length(1).optional(),
  fallback: text,
  marks: z.strictObject({ perfect: words, passive: words, clitics: words }).optional(),
  contractions: mapOf(words).prefault({}),
  attributes,
  categories: mapOf(z.strictObject({ ud: facts.default([]), attributes, tags: mapOf(uses) })),
  mappings: mapOf(mapOf(words)).prefault({}),
});

export type Definition = z.output<typeof definitionSchema>;
export type Entry = z.output<typeof entry>;
