import { endsWith, groupBy, hashText, stripAccents } from '@ebro/core';
import type { HashTable } from '../hash-table.ts';
import { applyEdit, fold, LOWER, recase, TITLE, TYPED } from '../edit.ts';
import type { TaggedForm } from './examples.ts';
import { withAccents, type Evidence, type KnownLemmas } from './known-lemmas.ts';
import { labelHash, memoryKey, recallAmong, type Memory } from './memory.ts';

export const MAX_ENDING_LENGTH = 14;
const MIN_BASE_LENGTH = 3;

export interface Candidate {
  lemma: string;
  /** Negative for the lemma of a remembered word that starts the form: minus the letters left. */
  editId: number;
  casing: number;
  /** Whether a known lemma changed the accents that the edit gave. */
  isRespelled: boolean;
  evidence: readonly Evidence[];
}

/** The first edit is the one that changes nothing. */
export interface Grammar extends Memory {
  /** The productive edits, by `endingKey`. */
  endings: HashTable;
  knownLemmas: KnownLemmas;
}

export function endingKey(category: string, folded: string, start = 0): number {
  return hashText(folded, labelHash(category), start);
}

function editIdsFor({ endings, edits }: Grammar, category: string, folded: string): number[] {
  const ids = [0];
  for (let at = Math.max(1, folded.length - MAX_ENDING_LENGTH); at <= folded.length; at++) {
    const found = endings(endingKey(category, folded, at));
    for (let i = 0; i < found.length; i++) {
      if (endsWith(folded, edits[found[i]][0])) ids.push(found[i]);
    }
  }
  return ids;
}

/** The edited form, and each other way in which known lemmas accent it. */
function spellingsOf(
  { knownLemmas }: Grammar,
  edited: string,
): Iterable<[spelling: string, evidence: readonly Evidence[]]> {
  const folded = fold(edited);
  const known = knownLemmas(folded);
  if (known.length === 0) return [[edited, known]];
  const groups = groupBy(known, ([accents]) => withAccents(folded, accents));
  return groups.has(edited) ? groups : [[edited, []], ...groups];
}

/** Suffixes pile on irregular words too: Basque `zituztela` has the lemma of `zituzte`. */
function candidateByBase(grammar: Grammar, lower: string, category: string): Candidate | undefined {
  for (let length = lower.length - 1; length >= MIN_BASE_LENGTH; length--) {
    const values = grammar.memory(memoryKey(lower, category, length));
    const lemma = values.length > 0 && recallAmong(grammar, lower.slice(0, length), values);
    if (!lemma) continue;
    const editId = length - lower.length;
    return { lemma, editId, casing: LOWER, isRespelled: false, evidence: [] };
  }
  return undefined;
}

/** Every lemma that an edit makes of the form, as it comes and as known lemmas spell it. */
export function candidatesOf(grammar: Grammar, { form, category }: TaggedForm): Candidate[] {
  const lower = form.toLowerCase();
  const hasInnerCapitals = lower !== form && lower.slice(1) !== form.slice(1);
  const candidates: Candidate[] = [];
  for (const editId of editIdsFor(grammar, category, stripAccents(lower))) {
    const edit = grammar.edits[editId];
    const edited = applyEdit(lower, edit);
    if (edited === undefined) continue;
    for (const [text, evidence] of spellingsOf(grammar, edited)) {
      const isRespelled = text !== edited;
      candidates.push({ lemma: text, editId, casing: LOWER, isRespelled, evidence });
      if (lower !== form || evidence.some((known) => known[2] === TITLE)) {
        const lemma = recase(text, TITLE);
        candidates.push({ lemma, editId, casing: TITLE, isRespelled, evidence });
      }
      const lemma = hasInnerCapitals && !isRespelled && applyEdit(form, edit);
      if (lemma) candidates.push({ lemma, editId, casing: TYPED, isRespelled, evidence });
    }
  }
  const byBase = candidateByBase(grammar, lower, category);
  if (byBase && candidates.every(({ lemma }) => lemma !== byBase.lemma)) candidates.push(byBase);
  return candidates;
}
