import type { Sentence } from '@ebro/core';
import type { Grammar, Rule } from './compile.ts';
import type { Listed, ListedWords } from './conditions.ts';

/** `words.slice(from, to)`. */
export interface Stretch {
  from: number;
  to: number;
}

/** Words that may trigger a rule, if its conditions hold. */
export interface Candidate extends Stretch {
  rule: Rule;
}

function union(first: readonly Listed[], second: readonly Listed[]): readonly Listed[] {
  if (first === second || second.length === 0) return first;
  return first.length === 0 ? second : [...first, ...second];
}

function rulesFor({ byList }: Grammar, items: readonly Listed[]): Rule[] {
  const rules: Rule[] = [];
  for (const { list } of items) {
    for (const rule of byList.get(list) ?? []) if (!rules.includes(rule)) rules.push(rule);
  }
  return rules;
}

function propose(
  candidates: Candidate[],
  rules: readonly Rule[],
  { from, to }: Stretch,
  polar: boolean,
): void {
  for (const rule of rules) {
    if (polar || rule.otherwise !== undefined) candidates.push({ rule, from, to });
  }
}

/**
 * Looks each word up in the lists, the longest phrase first. In a sentence with no polar word,
 * only a rule that can give a score of its own is a candidate.
 */
export function scan(
  grammar: Grammar,
  sentence: Sentence,
  polar: boolean,
): ListedWords & { candidates: Candidate[] } {
  const { index, general } = grammar;
  const { words } = sentence;
  const listed: (readonly Listed[])[] = [];
  const candidates: Candidate[] = [];
  for (let from = 0; from < words.length; from = listed.length) {
    const byForm = index.lookUp(words[from].form);
    const byLemma = index.lookUpLemma(words[from], byForm);
    const phrase = index.phraseAt(sentence, from, byForm, byLemma);
    const items = phrase?.items ?? union(byForm.items, byLemma.items);
    const to = from + (phrase?.length ?? 1);
    while (listed.length < to) listed.push(items);
    if (items.length > 0) propose(candidates, rulesFor(grammar, items), { from, to }, polar);
    if (general.length > 0) propose(candidates, general, { from, to }, polar);
  }
  return { words, listed, candidates };
}
