import { featureKeys, IDENTITY_FEATURES } from '../features.ts';
import type { Example } from './examples.ts';

/** An affix is worth this many occurrences of a word for each word that has it. */
const AFFIX_WORTH = 1.5;

/**
 * The features that get a vector, worthiest first, each with its worth: for a word, its count.
 * A word seen once and an affix of one word teach nothing, and are left out.
 */
export function chooseFeatures(examples: readonly Example[], most: number): [number, number][] {
  const counts = new Map<string, number>();
  for (const { words } of examples) {
    for (const { form } of words) counts.set(form, (counts.get(form) ?? 0) + 1);
  }
  const worth = new Map<number, number>();
  const seenWith = new Map<number, Set<number>>();
  for (const [form, count] of counts) {
    const keys = featureKeys(form);
    const known = seenWith.get(keys[0]) ?? new Set();
    seenWith.set(keys[0], known);
    keys.forEach((key, position) => {
      const more = position < IDENTITY_FEATURES ? count : known.has(key) ? 0 : AFFIX_WORTH;
      worth.set(key, (worth.get(key) ?? 0) + more);
      known.add(key);
    });
  }
  return [...worth]
    .filter(([key, value]) => key !== 0 && value >= 2)
    .sort(([keyA, a], [keyB, b]) => b - a || keyA - keyB)
    .slice(0, most);
}
