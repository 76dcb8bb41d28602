import type { Opinion, Polarity, Sentiment } from './sentiment.ts';

/** The kinds of annotation. Plugins meet here: each requires some layers and provides others. */
export const LAYERS = [
  'tokens',
  'words',
  'spans',
  'candidates',
  'upos',
  'xpos',
  'feats',
  'lemma',
  'wordLang',
  'tree',
  'polarity',
  'opinion',
  'sentiment',
  'order',
] as const;

export type Layer = (typeof LAYERS)[number];

export const UPOS_TAGS: ReadonlySet<string> = new Set(
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' '),
);

/** A stretch of the untouched document, in UTF-16 code units: `text.slice(start, end)`. */
export interface Offsets {
  start: number;
  end: number;
}

/** What was typed. `del` is one token and two words. */
export interface Token extends Offsets {
  form: string;
  spaceAfter: boolean;
  /** CoNLL-U's MISC on a multiword token's range line. */
  misc?: string;
}

/** One possible analysis of a word. */
export interface Reading {
  lemma?: string;
  upos?: string;
  xpos?: string;
  feats?: string;
  probability?: number;
  /** Set when the reading comes from the word's ending and not from a lexicon. */
  guessed?: boolean;
}

/** A syntactic word of Universal Dependencies. A field is undefined until its layer is there. */
export interface Word {
  /** In NFC; the token keeps the form as typed. */
  form: string;
  /** Index in the sentence's `tokens`. The words of a multiword token are adjacent. */
  token: number;
  lemma?: string;
  upos?: string;
  xpos?: string;
  /** As in CoNLL-U, `Gender=Fem|Number=Sing`; undefined for a word with no features. */
  feats?: string;
  /** As in CoNLL-U: the head's index plus one, and 0 for the root. */
  head?: number;
  deprel?: string;
  /** The `wordLang` layer. */
  lang?: string;
  polarity?: Polarity;
  candidates?: readonly Reading[];
  /** A tagger's best tags, likeliest first, when it is asked for more than one. */
  alternatives?: Reading[];
  /** CoNLL-U's DEPS and MISC, as read. */
  deps?: string;
  misc?: string;
}

/** Words that act as a unit: `words.slice(from, to)`. */
export interface Span {
  from: number;
  to: number;
  kind: string;
  lemma?: string;
  tag?: string;
}

export interface Sentence extends Offsets {
  text: string;
  tokens: Token[];
  words: Word[];
  spans?: Span[];
  opinion?: Opinion;
  /** A permutation: position k of the reordered sentence takes `words[order[k]]`. */
  order?: number[];
  /** CoNLL-U's comment lines and empty-node lines, whole and as read. */
  comments?: string[];
  emptyNodes?: string[];
}

/** A bounded piece of a document, the unit that stages work on. No sentence crosses two. */
export interface Passage {
  documentId: string;
  /** Where `text` starts in the document. Every other offset counts from the document's start. */
  offset: number;
  text: string;
  lang?: string;
  sentences: Sentence[];
  /** What the passage adds to its document's sentiment; see `Stage.conclude`. */
  tally?: number[];
}

export interface Document {
  id: string;
  text: string;
  lang?: string;
  sentences: Sentence[];
  sentiment?: Sentiment;
  /** In training data drawn from several corpora, the name of this one. */
  corpus?: string;
  /** The gold class, in a labelled corpus. */
  label?: string;
}

/** Every word starts with the same fields, so that the engine sees one object shape. */
export function createWord(form: string, token: number): Word {
  return {
    form,
    token,
    lemma: undefined,
    upos: undefined,
    xpos: undefined,
    feats: undefined,
    head: undefined,
    deprel: undefined,
    lang: undefined,
    polarity: undefined,
    candidates: undefined,
  };
}

/** A sentence from words that are already split, as if typed with one space between them. */
export function createSentence(forms: readonly string[], start = 0): Sentence {
  const text = forms.join(' ');
  let at = start;
  const tokens = forms.map((form) => {
    const token = { form, start: at, end: at + form.length, spaceAfter: true };
    at = token.end + 1;
    return token;
  });
  return { text, start, end: start + text.length, tokens, words: forms.map(createWord) };
}

/** The sentence with its tokens and words alone, ready to be annotated afresh. */
export function bareSentence({ text, start, end, tokens, words }: Sentence): Sentence {
  return { text, start, end, tokens, words: words.map((w) => createWord(w.form, w.token)) };
}

export function sentencesOf(documents: readonly { sentences: Sentence[] }[]): Sentence[] {
  return documents.flatMap((document) => document.sentences);
}
