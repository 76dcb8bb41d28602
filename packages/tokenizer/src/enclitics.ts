import { endsWith, stripAccents } from '@ebro/core';
import type { EncliticRules, HyphenatedRules } from './rules.ts';
import { inCaseOf, isAllCapitals } from './spelling.ts';
import { spellingsOf, type WordSet } from './word-set.ts';

const MAX_VERB_LENGTH = 40;
const MAX_HYPHENATED_PARTS = 5;
/** Letters that an unknown verb needs before a trusted ending. */
const MIN_UNKNOWN_STEM = 3;

/** What a model knows about verbs with fused pronouns. */
export interface Stems {
  /** Verb forms that take pronouns. */
  hosts: WordSet;
  /** Words that only look like a host and pronouns, such as `tomate`. */
  lookalikes: WordSet;
}

/** A token less the pronouns that it ends in. */
interface Cut {
  length: number;
  pronouns: string[];
}

/** Every way to take pronouns off the end, at most one from each slot, longest host first. */
function cutsOf(bare: string, slots: readonly (readonly string[])[]): Cut[] {
  const cuts: Cut[] = [{ length: bare.length, pronouns: [] }];
  for (let slot = slots.length - 1; slot >= 0; slot--) {
    for (let index = cuts.length - 1; index >= 0; index--) {
      const { length, pronouns } = cuts[index];
      for (const pronoun of slots[slot]) {
        if (length <= pronoun.length || !endsWith(bare, pronoun, length)) continue;
        cuts.push({ length: length - pronoun.length, pronouns: [pronoun, ...pronouns] });
      }
    }
  }
  cuts.shift();
  return cuts.length > 1 ? cuts.sort((a, b) => b.length - a.length) : cuts;
}

/**
 * A host gains a written accent with its pronouns (`dí-melo`) or loses one (`esta-te`), but an
 * accent never moves to another vowel.
 */
function chooseSpelling(typed: string, known: string[], rules: EncliticRules): string | undefined {
  if (known.length === 0) return undefined;
  const bare = stripAccents(typed);
  if (typed === bare) {
    const stressed = known.find((host) => rules.stressedEndings.some((end) => host.endsWith(end)));
    return stressed ?? (known.includes(typed) ? typed : known[0]);
  }
  const unaccented = typed.normalize('NFD').replace('\u0301', '').normalize('NFC');
  return [typed, unaccented].find((host) => known.includes(host));
}

function guessHost(typed: string, { trustedEndings }: EncliticRules): string | undefined {
  const ending = trustedEndings.find((end) => endsWith(typed, end));
  if (!ending || typed.length < ending.length + MIN_UNKNOWN_STEM) return undefined;
  return typed.slice(0, -ending.length) + stripAccents(ending);
}

/** The verb that `stem` stands for, given any letter that it drops before the pronoun. */
function findHost(
  stem: string,
  pronoun: string,
  rules: EncliticRules,
  stems: Stems | undefined,
): string | undefined {
  const dropped = rules.drops.get(pronoun) ?? ['', ...(rules.mayDrop.get(pronoun) ?? [])];
  let respelled: string | undefined;
  for (const letter of dropped) {
    const typed = stem + letter;
    const known = stems ? spellingsOf(stems.hosts, stripAccents(typed)) : [];
    const host = chooseSpelling(typed, known, rules) ?? guessHost(typed, rules);
    // `sentaos` is `sentad` as typed, and `sentá` only with an accent added.
    if (host?.startsWith(stem)) return host;
    respelled ??= host;
  }
  return respelled;
}

/** Splits a verb from the pronouns fused to it, if its stem is known or has a trusted ending. */
export function splitFused(
  key: string,
  rules: EncliticRules,
  stems: Stems | undefined,
): string[] | undefined {
  if (key.length > MAX_VERB_LENGTH) return undefined;
  if (!rules.slots.some((slot) => slot.some((pronoun) => endsWith(key, pronoun)))) return undefined;
  const bare = stripAccents(key);
  for (const { length, pronouns } of cutsOf(bare, rules.slots)) {
    const host = findHost(key.slice(0, length), pronouns[0], rules, stems);
    if (!host) continue;
    const lookalikes = stems ? spellingsOf(stems.lookalikes, bare) : [];
    if (lookalikes.some((word) => word === key || key === bare)) return undefined;
    return [host, ...pronouns.flatMap((pronoun) => rules.expand.get(pronoun) ?? pronoun)];
  }
  return undefined;
}

/** Splits `enviou-lhe` and `anar-se'n`, and joins the verb around a pronoun in `enviar-te-ei`. */
export function splitHyphenated(
  form: string,
  key: string,
  { pronouns, expand, mesoclisis }: HyphenatedRules,
): readonly string[] | undefined {
  if (!/[-']/.test(key)) return undefined;
  const [stem, ...parts] = key.split(/-|(?=')/);
  if (parts.length >= MAX_HYPHENATED_PARTS) return undefined;
  if (pronouns.includes(stem) && !key.includes('-')) return undefined;
  let host = stem;
  const ending = parts.at(-1) ?? '';
  if (parts.length > 1 && mesoclisis?.endings.includes(ending)) {
    const { stemEnd } = mesoclisis;
    host = (stem.endsWith(stemEnd) ? stem : stripAccents(stem) + stemEnd) + ending;
    parts.pop();
  }
  const isPronoun = (part: string): boolean => pronouns.includes(part) || expand.has(part);
  if (parts.length === 0 || !parts.every(isPronoun) || !/\D\D/.test(host)) return undefined;
  // A capital after the hyphen marks a name or a label, as in `Fórmula-A`.
  const tail = form.slice(stem.length);
  if (tail !== tail.toLowerCase() && !isAllCapitals(form)) return undefined;
  return inCaseOf(form, [host, ...parts.flatMap((part) => expand.get(part) ?? part)]);
}
