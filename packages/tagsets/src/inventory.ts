// Spells out a definition's tag patterns, such as `Sc{gender}{number:s,p}`.
import type { Definition, Entry } from './definition.ts';
import { parseFacts, type DecodedTag } from './tagset.ts';

const MAX_TAGS = 20_000;

/** For each fact, the values that the tag covers. It means the first. */
export type Conditions = ReadonlyMap<string, readonly string[]>;

export interface InventoryTag extends DecodedTag {
  tag: string;
  conditions: Conditions;
}

export type Fail = (reason: string, remedy: string, path: string[]) => Error;

interface Choice {
  code: string;
  attribute?: string;
  entry?: Entry;
}

/** Later entries override earlier ones, and `Name=` takes a fact away. */
function conditionsOf(entries: readonly Entry[]): Conditions {
  const conditions = new Map<string, readonly string[]>();
  for (const { ud, forms, lemmas } of entries) {
    for (const [fact, values] of parseFacts(ud)) {
      if (values) conditions.set(fact, values.split('/'));
      else conditions.delete(fact);
    }
    if (forms) conditions.set('form', forms);
    if (lemmas) conditions.set('lemma', lemmas);
  }
  return conditions;
}

/** What may stand at each place of the pattern. */
function slotsOf(
  pattern: string,
  tables: Definition['attributes'],
  fail: (reason: string) => Error,
): Choice[][] {
  return pattern.split(/\{([^{}]+)\}/).map((part, index) => {
    if (index % 2 === 0) return [{ code: part }];
    const [attribute, ...only] = part.split(/[:,]/);
    const table = tables.get(attribute);
    if (!table) throw fail(`there is no attribute "${attribute}"`);
    return (only.length > 0 ? only : [...table.keys()]).map((code) => {
      const entry = table.get(code);
      if (!entry) throw fail(`attribute "${attribute}" has no value "${code}"`);
      return { code, attribute, entry };
    });
  });
}

function combinations(slots: readonly Choice[][]): Choice[][] {
  return slots.reduce<Choice[][]>(
    (starts, slot) => starts.flatMap((start) => slot.map((choice) => [...start, choice])),
    [[]],
  );
}

function spell(category: string, ud: string[], own: Entry, choices: Choice[]): InventoryTag {
  const named = choices.flatMap(({ attribute, entry }): [string, string][] =>
    attribute && entry?.name ? [[attribute, entry.name]] : [],
  );
  return {
    tag: choices.map(({ code }) => code).join(''),
    category,
    attributes: Object.freeze(
      Object.fromEntries(own.name ? [['kind', own.name], ...named] : named),
    ),
    conditions: conditionsOf([{ ud }, ...choices.flatMap(({ entry }) => entry ?? []), own]),
  };
}

export function listTags(definition: Definition, fail: Fail): InventoryTag[] {
  const tags: InventoryTag[] = [];
  for (const [category, { ud, attributes, tags: patterns }] of definition.categories) {
    const tables = new Map([...definition.attributes, ...attributes]);
    const uses = [...patterns].flatMap(([pattern, all]) => all.map((own) => ({ pattern, own })));
    for (const { pattern, own } of uses) {
      const path = ['categories', category, 'tags', pattern];
      const slots = slotsOf(pattern, tables, (why) => fail(why, 'Add it under "attributes"', path));
      if (tags.length + slots.reduce((count, slot) => count * slot.length, 1) > MAX_TAGS) {
        throw fail(`the tagset has over ${MAX_TAGS} tags`, 'Narrow its patterns', path);
      }
      for (const choices of combinations(slots)) {
        const spelled = spell(category, ud, own, choices);
        if (!spelled.conditions.has('upos')) {
          throw fail(`"${spelled.tag}" has no UPOS`, 'Give one under "ud", such as NOUN', path);
        }
        tags.push(spelled);
      }
    }
  }
  return tags;
}
