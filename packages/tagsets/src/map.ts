import { EbroError } from '@ebro/core';
import { isFeature, type DecodedTag, type Meaning, type Tagset } from './tagset.ts';

export interface Mapping {
  /** One tag, or one for each word of a contraction that the target splits. */
  tags: readonly string[];
  /** What mapping back does not restore, in the source's terms: `gender: feminine`. */
  lost: string[];
  /** Features that the target's tag states and the source's does not: `Gender=Masc`. */
  assumed: string[];
}

export function readTag(tagset: Tagset, tag: string): DecodedTag & { meaning: Meaning } {
  const decoded = tagset.decode(tag);
  const meaning = tagset.meaningOf(tag);
  if (decoded && meaning) return { ...decoded, meaning };
  const reason = `${JSON.stringify(tag)} is not a tag of "${tagset.name}"`;
  throw new EbroError('format', reason, 'Name the tagset that it comes from');
}

function describe(attributes: DecodedTag['attributes']): string[] {
  return Object.entries(attributes).map(([name, value]) => `${name}: ${value}`);
}

/** Such as `substantive (type: common, gender: feminine, number: singular)`. */
export function explainTag(tagset: Tagset, tag: string): string {
  const { category, attributes } = readTag(tagset, tag);
  const details = describe(attributes).join(', ');
  return category.replaceAll('-', ' ') + (details && ` (${details})`);
}

/** What it costs to write `tag` as `result`. */
export function compareTags(
  tag: string,
  result: string,
  from: Tagset,
  to: Tagset,
): Omit<Mapping, 'tags'> {
  const source = readTag(from, tag);
  const { meaning } = readTag(to, result);
  const restored = readTag(from, to.listedAs(result, from.name)?.[0] ?? from.tagFor(meaning));
  const kept = new Set(describe(restored.attributes));
  const lost = describe(source.attributes).filter((attribute) => !kept.has(attribute));
  if (restored.category !== source.category) lost.unshift(`category: ${source.category}`);
  const assumed = [...meaning]
    .filter(([fact]) => isFeature(fact) && !source.meaning.has(fact))
    .map((pair) => pair.join('='));
  return { lost, assumed };
}

/** Maps by the source's table for that target if it has one, and otherwise by meaning. */
export function mapTag(tag: string, from: Tagset, to: Tagset): Mapping {
  const { meaning } = readTag(from, tag);
  if (from.name === to.name && to.decode(tag)) return { tags: [tag], lost: [], assumed: [] };
  const tags = from.listedAs(tag, to.name) ?? [to.tagFor(meaning)];
  if (tags.length > 1) return { tags, lost: [], assumed: [] };
  return { tags, ...compareTags(tag, tags[0], from, to) };
}
