import { memoize, stripAccents, type Polarity, type Sentence } from '@ebro/core';
import { entryFor, MAX_SCORE, type Lexicon, type LexiconEntry } from './lexicon.ts';
import { TermIndex } from './term-index.ts';

/** The polarity of the word or phrase that starts at `index`, if the lexicon has it. */
export type PolarityFinder = (sentence: Sentence, index: number) => Polarity | undefined;

interface Derivation {
  entries: readonly LexiconEntry[];
  factor: number;
  upos: readonly string[];
}

const MIN_STEM_LENGTH = 3;
const INNER_HYPHEN = /(?<=\p{L})-(?=\p{L})/gu;
const NO_DERIVATIONS: readonly Derivation[] = [];

/** Some tokenisers split at hyphens, so `well-kept` is also listed as three words. */
function splitHyphens(entries: readonly LexiconEntry[]): LexiconEntry[] {
  return entries
    .filter(({ term }) => term.includes('-') && term.search(INNER_HYPHEN) >= 0)
    .map((entry) => ({ ...entry, term: entry.term.replace(INNER_HYPHEN, ' - ') }));
}

/** From an accentless word to the entries that it may derive from. Affixes move the accent. */
function createDeriver(
  { affixes }: Lexicon,
  index: TermIndex<LexiconEntry>,
): (plain: string) => readonly Derivation[] {
  const rules = affixes.flatMap(({ patterns, bases, ...rest }) =>
    patterns.map((pattern) => {
      const [prefix, suffix] = stripAccents(pattern).split('*');
      return { prefix, suffix, bases: bases.map(stripAccents), ...rest };
    }),
  );
  return memoize((plain) => {
    const found: Derivation[] = [];
    for (const { prefix, suffix, bases, factor, upos } of rules) {
      if (!plain.endsWith(suffix) || !plain.startsWith(prefix)) continue;
      const stem = plain.slice(prefix.length, plain.length - suffix.length);
      for (const base of bases) {
        const term = base.split('*').join(stem);
        const entries = term.length < MIN_STEM_LENGTH ? [] : index.ignoringAccents(term);
        if (entries.length > 0) found.push({ entries, factor, upos });
      }
    }
    return found.length > 0 ? found : NO_DERIVATIONS;
  });
}

function polarityOf({ term, score }: LexiconEntry, length: number, factor = 1): Polarity {
  return { value: Math.max(-MAX_SCORE, Math.min(MAX_SCORE, score * factor)), entry: term, length };
}

/** Tries the longest phrase, then the form, then the lemma, then the lexicon's affixes. */
export function createFinder(lexicon: Lexicon): PolarityFinder {
  const index = new TermIndex(lexicon.entries.concat(splitHyphens(lexicon.entries)));
  const derive = createDeriver(lexicon, index);
  return (sentence, at) => {
    const { form, lemma = form, upos } = sentence.words[at];
    const byForm = index.lookUp(form);
    const byLemma = lemma === form ? byForm : index.lookUp(lemma);
    const phrase = index.phraseAt(sentence, at, byForm, byLemma);
    // The tag of a phrase is not that of its first word, so it is only a preference.
    if (phrase) return polarityOf(entryFor(phrase.items, upos) ?? phrase.items[0], phrase.length);
    const entry = entryFor(byForm.items, upos) ?? entryFor(byLemma.items, upos);
    if (entry) return polarityOf(entry, 1);
    for (const { entries, factor, upos: tags } of derive(byForm.plain)) {
      const base = entryFor(entries, upos);
      if (base && (!upos || tags.length === 0 || tags.includes(upos))) {
        return polarityOf(base, 1, factor);
      }
    }
    return undefined;
  };
}
