import { groupBy } from '@ebro/core';

export function weightOf(items: readonly { weight: number }[]): number {
  return items.reduce((sum, { weight }) => sum + weight, 0);
}

/** The groups of items that share a key, heaviest first. Ties keep their order. */
export function rankGroups<T extends { weight: number }>(
  items: readonly T[],
  keyOf: (item: T) => string,
): T[][] {
  return [...groupBy(items, keyOf).values()]
    .map((group) => ({ group, weight: weightOf(group) }))
    .sort((first, second) => second.weight - first.weight)
    .map(({ group }) => group);
}

/** Numbers distinct tuples in the order in which they first come. */
export class Inventory<T extends readonly (string | number)[]> {
  readonly items: T[] = [];
  private readonly ids = new Map<string, number>();

  idOf(item: T): number {
    const key = item.join('\t');
    const id = this.ids.get(key) ?? this.items.push(item) - 1;
    this.ids.set(key, id);
    return id;
  }
}
