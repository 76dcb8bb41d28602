// Runs the lexicon and the spelling rules together, in either direction.
import { memoize, stripAccents, type FormEntry } from '@ebro/core';
import { END, type Grammar, type Stem, type Suffix } from './grammar.ts';
import { LetterTree, type Branching } from './letter-tree.ts';

/** The suffixes that follow a stem, taken together. */
interface Ending {
  lexical: string;
  feats: string;
  next: readonly string[];
  /** Set once a suffix has changed the category, which discards the features before it. */
  upos: string | undefined;
  /** Set once a suffix has made a new lemma: what follows the stem in that lemma. */
  lemma: string | undefined;
}

function emptyEnding(next: readonly string[]): Ending {
  return { lexical: '', feats: '', next, upos: undefined, lemma: undefined };
}

function append(ending: Ending, suffix: Suffix): Ending {
  const lexical = ending.lexical + suffix.lexical;
  return {
    lexical,
    feats: suffix.upos ? suffix.feats : `${ending.feats}|${suffix.feats}`,
    next: suffix.next,
    upos: suffix.upos ?? ending.upos,
    lemma: suffix.lemma === undefined ? ending.lemma : lexical + suffix.lemma,
  };
}

function suffixesAfter({ classes }: Grammar, { next }: Ending): Suffix[] {
  return next.flatMap((name) => classes.get(name) ?? []);
}

/** Sorted as in CoNLL-U, or null if two morphemes disagree on a feature. */
function unify(joined: string): string | null {
  const features = [...new Set(joined.split('|').filter(Boolean))];
  const names = new Set(features.map((feature) => feature.split('=')[0]));
  return names.size === features.length ? features.sort().join('|') : null;
}

/** Makes the word of a stem and an ending, unless their features clash. */
function createJoiner({
  spelling,
}: Grammar): (stem: Stem, ending: Ending) => FormEntry | undefined {
  const unified = new WeakMap<Ending, (inherent: string) => string | null>();
  return (stem, ending) => {
    let featsWith = unified.get(ending);
    if (!featsWith) {
      featsWith = memoize((inherent) => unify(`${inherent}|${ending.feats}`));
      unified.set(ending, featsWith);
    }
    const feats = featsWith(ending.upos ? '' : stem.feats);
    if (feats === null) return undefined;
    return {
      form: spelling.spell(stem.lexical + ending.lexical),
      lemma: ending.lemma === undefined ? stem.lemma : spelling.spell(stem.lexical + ending.lemma),
      upos: ending.upos ?? stem.upos,
      feats: feats || undefined,
    };
  };
}

function createBranchings(grammar: Grammar): [Branching<Stem>, Branching<Ending>] {
  const bareSurfaces = (symbol: string, beginning?: string): string[] => [
    ...new Set(grammar.spelling.surfacesOf(symbol, beginning).map(stripAccents)),
  ];
  const anywhere = memoize((symbol) => bareSurfaces(symbol));
  return [
    {
      // A stem begins its word, so left contexts can rule pairs out before any path is tried.
      surfacesOf: (symbol, beginning) =>
        anywhere(symbol).length > 1 ? bareSurfaces(symbol, beginning) : anywhere(symbol),
    },
    {
      surfacesOf: anywhere,
      continuationsOf: (ending) => suffixesAfter(grammar, ending).map((s) => append(ending, s)),
    },
  ];
}

/** Gives every word of the lexicon that is spelled as a lower-case form is, accents aside. */
export function createMatcher(
  grammar: Grammar,
  stems: readonly Stem[],
): (form: string) => FormEntry[] {
  const [stemBranching, endingBranching] = createBranchings(grammar);
  const stemTree = new LetterTree([...stems], stemBranching);
  const endingTrees = new Map<Stem['next'], LetterTree<Ending>>();
  const endingsOf = ({ next }: Stem): LetterTree<Ending> => {
    let tree = endingTrees.get(next);
    if (!tree) endingTrees.set(next, (tree = new LetterTree([emptyEnding(next)], endingBranching)));
    return tree;
  };
  const join = createJoiner(grammar);

  // The walks follow feasible pairs; the rules then accept or refuse the whole word.
  return (form) => {
    const bare = stripAccents(form);
    const entries: FormEntry[] = [];
    stemTree.walk(bare, 0, (stem, stemEnd) => {
      endingsOf(stem).walk(bare, stemEnd, (ending, end) => {
        const entry = end === bare.length && ending.next.includes(END) && join(stem, ending);
        if (entry && (entry.form === form || stripAccents(entry.form) === bare))
          entries.push(entry);
      });
    });
    return entries;
  };
}

/** The inflected forms of the stems, leaving out the suffixes marked as derived. */
export function inflect(grammar: Grammar, stems: readonly Stem[]): FormEntry[] {
  const complete = (ending: Ending): Ending[] => [
    ...(ending.next.includes(END) ? [ending] : []),
    ...suffixesAfter(grammar, ending).flatMap((s) =>
      s.derived ? [] : complete(append(ending, s)),
    ),
  ];
  const continuations = new Set(stems.map(({ next }) => next));
  const endings = new Map([...continuations].map((next) => [next, complete(emptyEnding(next))]));
  const join = createJoiner(grammar);
  return stems.flatMap((stem) =>
    (endings.get(stem.next) ?? []).flatMap((ending) => join(stem, ending) ?? []),
  );
}
