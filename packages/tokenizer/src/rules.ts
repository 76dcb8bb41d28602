import * as z from 'zod';
import { keyOf } from './spelling.ts';

const RULES_VERSION = 1;

const keys = z
  .union([z.string(), z.array(z.string())])
  .transform((list) => [list].flat().join(' ').split(/\s+/).filter(Boolean));
const words = keys.transform((list) => list.map(keyOf));

/** A map from a typed form to a short list of words. */
const expansions = z
  .record(z.string(), words.pipe(z.array(z.string()).min(1).max(8)))
  .transform((record) => new Map(Object.entries(record).map(([key, list]) => [keyOf(key), list])));

const ambiguity = z.strictObject({
  wholeAfter: words.prefault([]),
  wholeBefore: words.prefault([]),
  splitBeforeEndings: words.optional(),
});

const enclitics = z.strictObject({
  slots: z.array(words).max(6),
  expand: expansions.prefault({}),
  hosts: keys,
  drops: expansions.prefault({}),
  mayDrop: expansions.prefault({}),
  trustedEndings: words.prefault([]),
  stressedEndings: words.prefault([]),
});

const hyphenated = z.strictObject({
  pronouns: words,
  expand: expansions.prefault({}),
  mesoclisis: z.strictObject({ stemEnd: z.string(), endings: words }).optional(),
});

/** The contents of `tokenizer.yaml`. The package's README describes each field. */
export const tokenizerRulesSchema = z.strictObject({
  version: z
    .int()
    .min(1)
    .max(RULES_VERSION, `newer than version ${RULES_VERSION}, the latest that this Ebro reads`),
  titles: words.optional(),
  abbreviations: words.optional(),
  beforeNumbers: words.optional(),
  starters: words.optional(),
  ordinalDot: z.boolean().optional(),
  attachPercent: z.boolean().optional(),
  splitHyphens: z.boolean().optional(),
  hyphenPrefixes: words.optional(),
  splitUnits: z.boolean().optional(),
  numberSuffixes: words.optional(),
  joiners: words.optional(),
  elisions: words.optional(),
  suffixes: words.optional(),
  whole: words.optional(),
  contractions: expansions.optional(),
  ambiguous: z.record(z.string(), ambiguity).optional(),
  enclitics: enclitics.optional(),
  hyphenated: hyphenated.optional(),
});

export type RulesFile = z.output<typeof tokenizerRulesSchema>;
export type Ambiguity = z.output<typeof ambiguity>;
export type EncliticRules = z.output<typeof enclitics>;
export type HyphenatedRules = z.output<typeof hyphenated>;

/** One language's rules, ready for look-up by `keyOf` a form. */
export interface Rules {
  titles: ReadonlySet<string>;
  abbreviations: ReadonlySet<string>;
  beforeNumbers: ReadonlySet<string>;
  starters: ReadonlySet<string>;
  ordinalDot: boolean;
  attachPercent: boolean;
  splitHyphens: boolean;
  hyphenPrefixes: ReadonlySet<string>;
  splitUnits: boolean;
  numberSuffixes: ReadonlySet<string>;
  joiners: ReadonlySet<string>;
  elisions: ReadonlySet<string>;
  suffixes: readonly string[];
  contractions: ReadonlyMap<string, readonly string[]>;
  ambiguous: ReadonlyMap<string, Ambiguity>;
  enclitics?: EncliticRules;
  hyphenated?: HyphenatedRules;
}

/** Lists add up. For a switch, a section or a map's key, the last file that has it wins. */
export function mergeRules(files: readonly Partial<RulesFile>[]): Rules {
  const union = (field: (file: Partial<RulesFile>) => string[] | undefined): Set<string> =>
    new Set(files.flatMap((file) => field(file) ?? []));
  const last = <Key extends keyof RulesFile>(key: Key): RulesFile[Key] | undefined =>
    files.findLast((file) => file[key] !== undefined)?.[key];
  return {
    titles: union((file) => file.titles),
    abbreviations: union((file) => file.abbreviations),
    beforeNumbers: union((file) => file.beforeNumbers),
    starters: union((file) => file.starters),
    ordinalDot: last('ordinalDot') ?? false,
    attachPercent: last('attachPercent') ?? false,
    splitHyphens: last('splitHyphens') ?? false,
    hyphenPrefixes: union((file) => file.hyphenPrefixes),
    splitUnits: last('splitUnits') ?? false,
    numberSuffixes: union((file) => file.numberSuffixes),
    joiners: union((file) => file.joiners),
    elisions: union((file) => file.elisions),
    suffixes: [...union((file) => file.suffixes)],
    contractions: new Map(
      files.flatMap(({ contractions = [], whole = [] }) => [
        ...contractions,
        ...whole.map((form): [string, string[]] => [form, [form]]),
      ]),
    ),
    ambiguous: new Map(
      files
        .flatMap((file) => Object.entries(file.ambiguous ?? {}))
        .map(([form, contexts]) => [keyOf(form), contexts]),
    ),
    enclitics: last('enclitics'),
    hyphenated: last('hyphenated'),
  };
}
