import { groupBy, memoizeWords, stripAccents, type Sentence, type Word } from '@ebro/core';
import { normalizeTerm, respellings } from './spelling.ts';

/** A trie over the accentless words of phrases. */
interface PhraseNode<T> {
  items: T[];
  next: Map<string, PhraseNode<T>>;
}

/** All that an index knows of one spelling. */
export interface Known<T> {
  /** Normalised and without accents. */
  plain: string;
  /** The single words that it may be. */
  items: readonly T[];
  /** The phrases that it starts. */
  phrases: PhraseNode<T> | undefined;
  /** What it may derive from. */
  guesses: readonly T[];
}

export interface PhraseMatch<T> {
  items: readonly T[];
  length: number;
}

const NOTHING: readonly never[] = [];
/** Stands for every word that the index has no use for, which is most. */
const UNLISTED: Known<never> = { plain: '', items: NOTHING, phrases: undefined, guesses: NOTHING };
const MAX_WORD_LENGTH = 200;

function firstWord(term: string): string {
  const space = term.indexOf(' ');
  return space < 0 ? term : term.slice(0, space);
}

function createTrie<T extends { term: string }>(phrases: readonly T[]): PhraseNode<T> {
  const root: PhraseNode<T> = { items: [], next: new Map() };
  for (const phrase of phrases) {
    let node = root;
    for (const word of stripAccents(phrase.term).split(' ').slice(1)) {
      const child = node.next.get(word) ?? { items: [], next: new Map() };
      node.next.set(word, child);
      node = child;
    }
    node.items.push(phrase);
  }
  return root;
}

function stepFrom<T>(node: PhraseNode<T>, word: Known<T>): PhraseNode<T> | undefined {
  return word === UNLISTED ? undefined : node.next.get(word.plain);
}

/** The token's form, if the word at `index` is the first of several in it. */
function contractionAt({ words, tokens }: Sentence, index: number): string | undefined {
  const { token } = words[index];
  const opens = index + 1 < words.length && words[index + 1].token === token;
  return opens && (index === 0 || words[index - 1].token !== token)
    ? tokens[token].form
    : undefined;
}

function tokenEnd({ words }: Sentence, index: number): number {
  let end = index + 1;
  while (end < words.length && words[end].token === words[index].token) end++;
  return end;
}

function longer<T>(
  first: PhraseMatch<T> | undefined,
  second: PhraseMatch<T> | undefined,
): PhraseMatch<T> | undefined {
  return second && second.length > (first?.length ?? 0) ? second : first;
}

/** Finds listed words and phrases in text as people type it. Terms must be normalised. */
export class TermIndex<T extends { term: string }> {
  readonly #byFirstWord: Map<string, T[]>;
  readonly #inPhrases: ReadonlySet<string>;

  constructor(
    items: readonly T[],
    private readonly guess: (plain: string) => readonly T[] = () => NOTHING,
  ) {
    this.#byFirstWord = groupBy(items, ({ term }) => stripAccents(firstWord(term)));
    const phrases = items.filter(({ term }) => term.includes(' ')).map(({ term }) => term);
    this.#inPhrases = new Set(stripAccents(phrases.join(' ')).split(' '));
  }

  readonly lookUp = memoizeWords((text): Known<T> => {
    const term = normalizeTerm(text.slice(0, MAX_WORD_LENGTH));
    const known = this.#find(term);
    if (known.items.length > 0) return known;
    for (const spelling of respellings(term)) {
      const other = this.#find(spelling);
      if (other.items.length > 0) return other;
    }
    known.guesses = this.guess(known.plain);
    return known.guesses.length > 0 || this.#inPhrases.has(known.plain) ? known : UNLISTED;
  });

  /** The look-up of a word's lemma, given that of its form. */
  lookUpLemma({ form, lemma = form }: Word, byForm: Known<T>): Known<T> {
    return lemma === form ? byForm : this.lookUp(lemma);
  }

  /** The single words that are spelled `plain` once their accents are gone. */
  ignoringAccents(plain: string): readonly T[] {
    return this.#byFirstWord.get(plain)?.filter(({ term }) => !term.includes(' ')) ?? NOTHING;
  }

  /**
   * The longest phrase that starts at a word, given the look-ups of its form and lemma. Each word
   * of a phrase may match a form, a lemma or a whole contraction, in that order of preference.
   */
  phraseAt(
    sentence: Sentence,
    start: number,
    form: Known<T>,
    lemma: Known<T>,
  ): PhraseMatch<T> | undefined {
    const next = start + 1;
    let best = form.phrases && this.#follow(form.phrases, sentence, start, next);
    if (lemma.phrases && lemma !== form) {
      best = longer(best, this.#follow(lemma.phrases, sentence, start, next));
    }
    const contraction = contractionAt(sentence, start);
    if (contraction === undefined) return best;
    const { phrases } = this.lookUp(contraction);
    return longer(best, this.#follow(phrases, sentence, start, tokenEnd(sentence, start)));
  }

  // A word typed with no accent may be an accented term, but `sí` is never `si`.
  #find(term: string): Known<T> {
    const plain = stripAccents(term);
    const known: Known<T> = {
      plain,
      items: NOTHING,
      phrases: undefined,
      guesses: NOTHING,
    };
    const listed = this.#byFirstWord.get(plain);
    if (!listed) return known;
    const words = this.ignoringAccents(plain);
    const exact = words.filter((item) => item.term === term);
    const phrases = listed.filter((item) => item.term.includes(' '));
    known.items = exact.length > 0 || plain !== term ? exact : words;
    if (phrases.length > 0) known.phrases = createTrie(phrases);
    return known;
  }

  #follow(
    node: PhraseNode<T> | undefined,
    sentence: Sentence,
    start: number,
    at: number,
  ): PhraseMatch<T> | undefined {
    if (!node) return undefined;
    let best: PhraseMatch<T> | undefined;
    if (node.items.length > 0) best = { items: node.items, length: at - start };
    if (at >= sentence.words.length || node.next.size === 0) return best;
    const word = sentence.words[at];
    const form = this.lookUp(word.form);
    const lemma = this.lookUpLemma(word, form);
    const byForm = stepFrom(node, form);
    const byLemma = lemma === form ? byForm : stepFrom(node, lemma);
    if (byForm) best = longer(best, this.#follow(byForm, sentence, start, at + 1));
    if (byLemma !== byForm) best = longer(best, this.#follow(byLemma, sentence, start, at + 1));
    const contraction = contractionAt(sentence, at);
    if (contraction === undefined) return best;
    const byToken = stepFrom(node, this.lookUp(contraction));
    return longer(best, this.#follow(byToken, sentence, start, tokenEnd(sentence, at)));
  }
}
