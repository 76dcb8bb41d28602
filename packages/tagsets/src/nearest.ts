import { CONTEXT_FACTS } from './definition.ts';
import type { Conditions, InventoryTag } from './inventory.ts';
import { isWordFact, type Meaning } from './tagset.ts';

interface Weights {
  met: number;
  unknown: number;
  broken: number;
}

// A tag that contradicts a feature is worse than one that assumes a few. A listed word outweighs
// features, and a span outweighs everything, its words' own categories included.
const FEATURE: Weights = { met: 1, unknown: -1, broken: -4 };
const WORD: Weights = { met: 5, unknown: -0.05, broken: -6 };
/** An unknown noun is hardly one of the few that a tag lists; an unknown pronoun may well be. */
const OPEN_WORD: Weights = { ...WORD, unknown: -2.5 };
const CATEGORY: Weights = { met: 0, unknown: -Infinity, broken: -Infinity };
const CONTEXT: Weights = { ...CATEGORY, met: 3 };
const SPAN: Weights = { ...CATEGORY, met: 100 };
const SECOND_CHOICE = -0.1;
const OPEN_CLASSES = new Set(['NOUN', 'ADJ', 'ADV']);

function weightsOf(fact: string, meaning: Meaning): Weights {
  if (fact === 'upos') return CATEGORY;
  if (fact === 'span') return SPAN;
  if (isWordFact(fact)) return OPEN_CLASSES.has(meaning.get('upos') ?? '') ? OPEN_WORD : WORD;
  return CONTEXT_FACTS.has(fact) ? CONTEXT : FEATURE;
}

/** Whether the values have a part in common, as `Int,Rel` and `Rel` do. */
function overlaps(fact: string, given: string, values: readonly string[]): boolean {
  const separator = isWordFact(fact) ? ' ' : ',';
  const parts = given.split(separator);
  return values.some((value) => value.split(separator).some((part) => parts.includes(part)));
}

function score(conditions: Conditions, meaning: Meaning): number {
  let total = 0;
  for (const [fact, values] of conditions) {
    if (fact === 'upos' && conditions.has('span')) continue;
    const weights = weightsOf(fact, meaning);
    const given = meaning.get(fact);
    if (given === undefined) total += weights.unknown;
    else if (given === (isWordFact(fact) ? values.join(' ') : values[0])) total += weights.met;
    else total += overlaps(fact, given, values) ? weights.met + SECOND_CHOICE : weights.broken;
    if (total === -Infinity) break;
  }
  return total;
}

/** The first of the tags that fit best; undefined when none has the category. */
export function nearestTag(tags: readonly InventoryTag[], meaning: Meaning): string | undefined {
  let best: string | undefined;
  let bestScore = -Infinity;
  for (const { tag, conditions } of tags) {
    const fit = score(conditions, meaning);
    if (fit > bestScore) [best, bestScore] = [tag, fit];
  }
  return best;
}
