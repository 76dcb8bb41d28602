import { endsWith, stripAccents, type Polarity, type Sentence } from '@ebro/core';
import { entryFor, MAX_SCORE, type Affix, type Lexicon, type LexiconEntry } from './lexicon.ts';
import { TermIndex } from './term-index.ts';

/** The polarity of the word or phrase that starts at `index`, if the lexicon has it. */
export type PolarityFinder = (sentence: Sentence, index: number) => Polarity | undefined;

const MIN_BASE_LENGTH = 3;
const INNER_HYPHEN = /(?<=\p{L})-(?=\p{L})/gu;

/** Some tokenisers split at hyphens, so `well-kept` is also listed as three words. */
function splitHyphens(entries: readonly LexiconEntry[]): LexiconEntry[] {
  return entries
    .filter(({ term }) => term.includes('-') && term.search(INNER_HYPHEN) >= 0)
    .map((entry) => ({ ...entry, term: entry.term.replace(INNER_HYPHEN, ' - ') }));
}

/** The entry that an affix makes of a base, under each tag that both allow, or any if it names none. */
function derive({ factor, upos }: Affix, base: LexiconEntry): LexiconEntry[] {
  const score = Math.max(-MAX_SCORE, Math.min(MAX_SCORE, base.score * factor));
  const tags =
    upos.length > 0 ? upos.filter((tag) => tag === (base.upos ?? tag)) : [base.upos, undefined];
  return tags.map((tag) => ({ term: base.term, score, upos: tag }));
}

function aroundStem(pattern: string): { before: string; after: string } {
  const [before, after] = stripAccents(pattern).split('*');
  return { before, after };
}

/** Affixes move the accent (`cómodo`, `comodísimo`), so they work on accentless words. */
function createIndex({ entries, affixes }: Lexicon): TermIndex<LexiconEntry> {
  const rules = affixes.flatMap((affix) =>
    affix.patterns.map((pattern) => {
      const { before: prefix, after: suffix } = aroundStem(pattern);
      return { prefix, suffix, bases: affix.bases.map(aroundStem), affix };
    }),
  );
  const index: TermIndex<LexiconEntry> = new TermIndex(
    entries.concat(splitHyphens(entries)),
    (plain) => {
      const found: LexiconEntry[] = [];
      for (const { prefix, suffix, bases, affix } of rules) {
        if (!endsWith(plain, suffix) || !plain.startsWith(prefix)) continue;
        const stem = plain.slice(prefix.length, plain.length - suffix.length);
        for (const { before, after } of bases) {
          const term = before + stem + after;
          if (term.length < MIN_BASE_LENGTH) continue;
          for (const base of index.ignoringAccents(term)) found.push(...derive(affix, base));
        }
      }
      return found;
    },
  );
  return index;
}

function polarityOf({ term, score }: LexiconEntry, length: number): Polarity {
  return { value: score, entry: term, length };
}

/** A bare noun or participle straight after "to be" is often an adjective with the wrong tag. */
function isBarePredicate({ words }: Sentence, at: number): boolean {
  const link = at > 0 ? words[at - 1].deprel : undefined;
  return link === (words[at].upos === 'NOUN' ? 'cop' : 'aux:pass');
}

/** Tries the longest phrase, then the form, then the lemma, then the lexicon's affixes. */
export function createFinder(lexicon: Lexicon): PolarityFinder {
  const index = createIndex(lexicon);
  return (sentence, at) => {
    const word = sentence.words[at];
    const { upos } = word;
    const byForm = index.lookUp(word.form);
    const byLemma = index.lookUpLemma(word, byForm);
    const phrase = index.phraseAt(sentence, at, byForm, byLemma);
    // The tag of a phrase is not that of its first word, so it is only a preference.
    if (phrase) return polarityOf(entryFor(phrase.items, upos) ?? phrase.items[0], phrase.length);
    const entry =
      entryFor(byForm.items, upos) ??
      entryFor(byLemma.items, upos) ??
      entryFor(byForm.guesses, upos) ??
      (isBarePredicate(sentence, at)
        ? (entryFor(byForm.items, 'ADJ') ?? entryFor(byForm.guesses, 'ADJ'))
        : undefined);
    return entry && polarityOf(entry, 1);
  };
}
