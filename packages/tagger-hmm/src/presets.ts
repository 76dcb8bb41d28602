import * as z from 'zod';

const settings = z.strictObject({
  column: z.enum(['upos', 'xpos']).optional(),
  /** The tagset of the `xpos` column: one that Ebro knows, or a YAML file. */
  tagset: z.string().optional(),
  order: z.literal([2, 3]).optional(),
  smoothing: z.enum(['interpolation', 'add-one']).optional(),
  /** How many of the most frequent words get states of their own. */
  lexicalized: z.int().min(0).max(500).optional(),
  /** For each category of the tagset, the attributes that tell its states apart. */
  project: z.record(z.string(), z.array(z.string())).optional(),
});

export type Settings = z.infer<typeof settings>;

const DETERMINERS = 'demonstrative relative indefinite interrogative possessive';
const INVARIABLE = 'conjunction adverb punctuation';

/** Each row is some categories and their attributes, as in Graña's section 5.4. */
function galena(rows: Record<string, string>): Settings {
  const project = Object.entries(rows).flatMap(([categories, attributes]) =>
    categories.split(' ').map((category) => [category, attributes.split(' ')] as const),
  );
  return { column: 'xpos', tagset: 'galena', lexicalized: 0, project: Object.fromEntries(project) };
}

export const PRESETS = {
  cuban: { order: 2, smoothing: 'add-one', lexicalized: 0 },
  'galena-1': galena({
    'substantive peripheral': 'type gender',
    adjective: 'number',
    [DETERMINERS]: 'subtype gender',
    numeral: 'type subtype gender',
    article: 'gender',
    'personal-pronoun': 'type person',
    verb: 'gender person',
    [INVARIABLE]: 'type',
  }),
  'galena-2': galena({
    [`substantive adjective numeral article peripheral ${DETERMINERS}`]: 'gender number',
    'personal-pronoun': 'gender person',
    verb: 'person',
    [INVARIABLE]: 'type',
  }),
  'galena-3': galena({
    'substantive adjective demonstrative article': 'gender number',
    'relative indefinite interrogative': 'subtype number',
    possessive: 'gender number person',
    'numeral peripheral': 'type gender number',
    'personal-pronoun': 'type gender person',
    verb: 'person number',
    [INVARIABLE]: 'type',
  }),
} satisfies Record<string, Settings>;

/** Options given beside a preset override it. */
export const trainingOptions = settings.extend({
  preset: z.enum(Object.keys(PRESETS) as (keyof typeof PRESETS)[]).optional(),
});

export type TrainingOptions = z.infer<typeof trainingOptions>;
