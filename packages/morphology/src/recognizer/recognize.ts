import { memoize, type Span, type Word } from '@ebro/core';
import type { Definition } from './definition.ts';
import { createNameFinder, isNameByReading } from './names.ts';
import { AFTER_NUMBER, type Node, type Outcome } from './trie.ts';
import { findVerbGroups } from './verbs.ts';
import { createTyper, findReading, isVerb, type WordType } from './word-types.ts';

interface Match {
  to: number;
  outcome: Outcome;
}

/** A sentence of fewer capitals than this is too short to count as shouted. */
const MIN_SHOUTED_WORDS = 3;

function isShouted(types: readonly WordType[]): boolean {
  if (types.some(({ hasLowerCase }) => hasLowerCase)) return false;
  return types.filter(({ isCapitalised }) => isCapitalised).length >= MIN_SHOUTED_WORDS;
}

/** The longest match from this node on; of equal ones, that of the most specific edges. */
function longestMatch(node: Node, types: readonly WordType[], at: number): Match | undefined {
  let best = node.outcome && { to: at, outcome: node.outcome };
  if (at === types.length) return best;
  for (const edge of types[at].edges) {
    const child = node.next.get(edge);
    const match = child && longestMatch(child, types, at + 1);
    if (match && match.to > (best?.to ?? 0)) best = match;
  }
  return best;
}

function createMatcher(
  root: Node,
): (word: Word, types: readonly WordType[], at: number) => Match | undefined {
  const afterLemma = memoize((lemma) => root.next.get(`~${lemma}`) ?? null);
  const startsPhrase = (reading: Pick<Word, 'upos' | 'lemma'>): boolean =>
    isVerb(reading) && afterLemma(reading.lemma ?? '') !== null;
  return (word, types, at) => {
    const verb = findReading(word, startsPhrase);
    const node = verb && afterLemma(verb.lemma ?? '');
    return (node ? longestMatch(node, types, at + 1) : undefined) ?? longestMatch(root, types, at);
  };
}

function nameSpan(words: readonly Word[], from: number, to: number): Span {
  const forms = words.slice(from, to).map(({ form }) => form);
  return { from, to, kind: 'proper-noun', lemma: forms.join(' ') };
}

export function createRecognizer(
  definition: Definition,
  root: Node,
): (words: readonly Word[]) => Span[] {
  const typeOf = createTyper(definition, root);
  const matchAt = createMatcher(root);
  const nameFinderOf = createNameFinder(definition);
  const regional = new Map(
    [...definition.regional].flatMap(([kind, lemmas]) => lemmas.map((lemma) => [lemma, kind])),
  );

  const units = root.next.get(AFTER_NUMBER);
  const unitAt = (types: readonly WordType[], at: number): Span | undefined => {
    const from = definition.units?.links.includes(types[at]?.lower) ? at + 1 : at;
    const match = units && longestMatch(units, types, from);
    return match && { from, to: match.to, ...match.outcome };
  };

  /** These spans never overlap: from left to right the longest wins, and a pattern beats a name. */
  const findExpressions = (
    words: readonly Word[],
    types: readonly WordType[],
    shouted: boolean,
  ): Span[] => {
    const endOfName = nameFinderOf(words, types, shouted);
    const spans: Span[] = [];
    for (let from = 0; from < words.length;) {
      let match = matchAt(words[from], types, from);
      const isGuess = match?.outcome.kind === 'acronym' && match.outcome.lemma === undefined;
      if (isGuess && (shouted || isNameByReading(words[from]) === false)) match = undefined;
      const nameEnd = endOfName(from);
      // A title is not part of the name that follows it.
      const isTitle = match?.outcome.kind === 'abbreviation';
      if (match && (match.to >= nameEnd || isTitle)) {
        const { kind, lemma } = match.outcome;
        // What looks like a year is a number if a unit follows.
        const mayCount =
          kind === 'number' ||
          (kind === 'date' && /^\d+$/.test(words[from].form) && match.to === from + 1);
        const unit = mayCount ? unitAt(types, match.to) : undefined;
        spans.push({ from, to: match.to, kind: unit ? 'number' : kind, lemma });
        if (unit) spans.push(unit);
        from = (unit ?? match).to;
      } else if (nameEnd > from) {
        spans.push(nameSpan(words, from, nameEnd));
        from = nameEnd;
      } else from++;
    }
    return spans;
  };

  return (words) => {
    const types = words.map(({ form }) => typeOf(form));
    const spans = findExpressions(words, types, isShouted(types));
    if (definition.verbs) findVerbGroups(words, types, definition.verbs, spans);
    for (let from = 0; from < words.length; from++) {
      const lemma = words[from].lemma ?? types[from].lower;
      const kind = regional.get(lemma);
      if (kind) spans.push({ from, to: from + 1, kind, lemma });
    }
    return spans.sort((a, b) => a.from - b.from || b.to - a.to);
  };
}
