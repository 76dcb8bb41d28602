import { EbroError, type TextFile } from '@ebro/core';
import { lineInYaml, parseYaml } from '@ebro/core/yaml';
import { definitionSchema, type Definition } from './definition.ts';
import { listTags, type Fail, type InventoryTag } from './inventory.ts';
import { nearestTag } from './nearest.ts';
import { featsOf, isFeature, isWordFact, parseFacts, type Meaning, type Tagset } from './tagset.ts';

/** What the spellings of one tag have in common: `NCMS` and `ncms000` in EAGLES. */
function keyOf({ ignoreCase, padding }: Definition, tag: string): string {
  let end = tag.length;
  while (end > 1 && tag[end - 1] === padding) end--;
  return ignoreCase ? tag.slice(0, end).toLowerCase() : tag.slice(0, end);
}

/** Where two patterns spell one tag, the first says what it means; both say when it fits. */
function indexTags(
  definition: Definition,
  inventory: readonly InventoryTag[],
  fail: Fail,
): Map<string, InventoryTag> {
  const index = new Map<string, InventoryTag>();
  for (const listed of inventory) {
    const key = keyOf(definition, listed.tag);
    if (!index.has(key)) index.set(key, listed);
  }
  const demand = (tag: string, path: string[]): void => {
    if (index.has(keyOf(definition, tag))) return;
    throw fail(`"${tag}" is not among the tags`, 'Add it under "categories"', path);
  };
  demand(definition.fallback, ['fallback']);
  for (const [target, table] of definition.mappings) {
    for (const tag of table.keys()) demand(tag, ['mappings', target, tag]);
  }
  return index;
}

function meaningOf({ conditions }: InventoryTag): Meaning {
  return new Map(
    [...conditions].map(([fact, values]) => [
      fact,
      isWordFact(fact) ? values.join(' ') : values[0],
    ]),
  );
}

function closedTagset(definition: Definition, fail: Fail): Tagset {
  const { name, title = name, fallback, mappings, contractions, marks } = definition;
  const inventory = listTags(definition, fail);
  const index = indexTags(definition, inventory, fail);
  const find = (tag: string): InventoryTag | undefined => index.get(keyOf(definition, tag));
  return {
    name,
    title,
    contractions,
    marks,
    tags: [...index.values()].map(({ tag }) => tag),
    decode(tag) {
      const found = find(tag);
      return found && { category: found.category, attributes: found.attributes };
    },
    meaningOf(tag) {
      const found = find(tag);
      return found && meaningOf(found);
    },
    tagFor: (meaning) => nearestTag(inventory, meaning) ?? fallback,
    listedAs: (tag, target) => mappings.get(target)?.get(find(tag)?.tag ?? tag),
    valuesOf: (fact) => new Set(inventory.flatMap(({ conditions }) => conditions.get(fact) ?? [])),
  };
}

/** Lets any features follow a tag: `NOUN|Gender=Fem`. */
function withFeatures(base: Tagset): Tagset {
  const split = (tag: string): { head: string; features: Meaning } => {
    const [head, ...rest] = tag.split('|');
    const features = parseFacts(rest.filter((part) => part !== '_'));
    return {
      head: features.every(([f]) => isFeature(f)) ? head : tag,
      features: new Map(features),
    };
  };
  return {
    ...base,
    decode(tag) {
      const { head, features } = split(tag);
      const decoded = base.decode(head);
      if (!decoded) return undefined;
      return { ...decoded, attributes: { ...decoded.attributes, ...Object.fromEntries(features) } };
    },
    meaningOf(tag) {
      const { head, features } = split(tag);
      const meaning = base.meaningOf(head);
      return meaning && new Map([...meaning, ...features]);
    },
    tagFor: (meaning) => [base.tagFor(meaning), featsOf(meaning)].filter(Boolean).join('|'),
  };
}

export function parseTagset(file: TextFile): Tagset {
  const definition = parseYaml(file, definitionSchema);
  const fail: Fail = (reason, remedy, path) =>
    new EbroError('format', reason, remedy, { file: file.name, line: lineInYaml(file.text, path) });
  const tagset = closedTagset(definition, fail);
  return Object.freeze(definition.open ? withFeatures(tagset) : tagset);
}
