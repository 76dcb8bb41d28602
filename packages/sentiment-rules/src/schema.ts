// The layout of rule files and example files. The JSON Schemas in ../schema are made from it.
import { normalizeTerm } from '@ebro/lexica';
import * as z from 'zod';

const FORMAT_VERSION = 1;
const MAX_TERM_LENGTH = 200;

const version = z
  .int({ error: `the file must start with "version: ${FORMAT_VERSION}"` })
  .min(1)
  .max(FORMAT_VERSION, { error: 'the file is for a newer version of Ebro' });

function splitAtCommas(text: string): string[] {
  return text.split(',').filter((term) => term.trim() !== '');
}

/** One string that commas divide, or a list of strings that stay whole. */
const strings = z.union([z.string().transform(splitAtCommas), z.array(z.string())], {
  error: 'expected a list, or a string with commas between its items',
});

const names = strings.transform((items) => items.map((item) => item.trim()));

const TAGS = /^(?:ADJ|ADP|ADV|AUX|CCONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SCONJ|SYM|VERB|X)$/;

/** Each term with its value, or with false where it leaves an inherited list. */
const wordList = z
  .union([strings, z.record(z.string(), z.union([z.number(), z.literal(false)]))], {
    error: 'expected words, or words with a number or false for each',
  })
  .transform((list): [string, number | false][] =>
    Array.isArray(list)
      ? list.map((term) => [normalizeTerm(term), 0])
      : Object.entries(list).flatMap(([terms, value]) =>
          splitAtCommas(terms).map((term): [string, number | false] => [
            normalizeTerm(term),
            value,
          ]),
        ),
  )
  .refine((list) => list.every(([term]) => term.length <= MAX_TERM_LENGTH), {
    error: `a term is over ${MAX_TERM_LENGTH} characters; put commas between terms`,
  });

const wordTest = z.strictObject({
  list: names.optional().describe('The word, or a phrase that it is in, is in one of these lists'),
  words: wordList.optional().describe('A list written in place'),
  upos: names
    .refine((tags) => tags.every((tag) => TAGS.test(tag)), { error: 'expected UD v2 tags' })
    .optional(),
  deprel: names.optional().describe('A relation also matches its subtypes'),
  feats: names.optional().describe('The word has all of these, such as Mood=Cnd'),
  polarity: z.enum(['positive', 'negative', 'none']).optional(),
});

const neighbour = wordTest.extend({ within: z.int().min(1).max(50).optional() });

const condition = wordTest.extend({
  after: neighbour.optional().describe('Such a word comes before, in the same clause'),
  before: neighbour.optional().describe('Such a word follows, in the same clause'),
  head: wordTest.optional().describe("The word's head is such a word"),
});

const conditions = z.array(condition).describe('Any one of these must hold');

const bySign = z.strictObject({ positive: z.number().optional(), negative: z.number().optional() });

const SCOPE = /^(?:head|branch [a-z:]+|left|right|all|earlier|later|next|previous)(?: \d+)?$/;

const rule = z
  .strictObject({
    enabled: z.boolean().describe('False turns an inherited rule off'),
    description: z.string(),
    when: conditions,
    unless: conditions,
    levels: z
      .union([z.int().min(0).max(100), z.literal('root')], { error: 'expected 0 to 100, or root' })
      .describe('How far the operation climbs from its trigger; by default 1'),
    priority: z.number().describe('At one word, the higher priority fires first'),
    scope: z
      .array(z.string().regex(SCOPE, { error: 'expected a scope such as head, right or next 2' }))
      .describe('Tried in order; the first with a score is changed'),
    fence: conditions,
    weight: z
      .union([z.number(), z.literal('list'), bySign], {
        error: 'expected a number, list, or numbers for positive and negative',
      })
      .describe('Multiplies by 1 + weight'),
    shift: z
      .union([z.number(), bySign], {
        error: 'expected a number, or numbers for positive and negative',
      })
      .describe('Moves the score this far towards the other sign'),
    otherwise: z.number().describe("The trigger's own score when no scope matches"),
    once: z.string().describe('Rules that share this name change a word once between them'),
    silence: z.enum(['always', 'fired', 'never']).describe('When the trigger loses its own score'),
    through: z.boolean().describe('Climbs past a head that is itself a trigger'),
  })
  .partial();

export const ruleFileSchema = z.strictObject({
  version,
  base: z.enum(['default', 'sisa', 'none']).optional().describe("What a user's file builds on"),
  lists: z.record(z.string(), wordList).optional(),
  rules: z.record(z.string(), rule).optional(),
  weights: z
    .strictObject({
      negative: z.number().min(0).describe('Multiplies each negative share'),
      repeated: z.number().min(0).max(1).describe('Multiplies an entry each time that it recurs'),
    })
    .partial()
    .optional(),
  verdict: z
    .strictObject({
      neutral: z.number().min(0).describe('A sum no further than this from zero is neutral'),
      tie: z.enum(['positive', 'negative']).describe('The binary label of a sum of zero'),
      ending: z.number().min(0).describe("The extra weight of a document's very end"),
    })
    .partial()
    .optional(),
});

export const LABELS = ['positive', 'negative', 'neutral'] as const;

export const examplesSchema = z.strictObject({
  version,
  positive: z.array(z.string()).optional(),
  negative: z.array(z.string()).optional(),
  neutral: z.array(z.string()).optional(),
});

export type RuleFile = z.output<typeof ruleFileSchema>;
export type RuleSpec = z.output<typeof rule>;
export type ConditionSpec = z.output<typeof condition>;
export type WordList = z.output<typeof wordList>;
