/**
 * What a tag says, in the terms that all tagsets share: `upos`, the features of Universal
 * Dependencies (capitalised), and facts about the word and its context (in lower case).
 */
export type Meaning = ReadonlyMap<string, string>;

export interface DecodedTag {
  category: string;
  /** Such as `{ gender: 'feminine' }`. An attribute that the tag leaves open is absent. */
  attributes: Readonly<Record<string, string>>;
}

/** The words by which compound, passive and enclitic forms are known. */
export interface VerbMarks {
  perfect: readonly string[];
  passive: readonly string[];
  clitics: readonly string[];
}

export interface Tagset {
  readonly name: string;
  readonly title: string;
  /** Every tag; for an open tagset, every tag without features. */
  readonly tags: readonly string[];
  /** Undefined for a tag of another tagset. */
  decode(tag: string): DecodedTag | undefined;
  meaningOf(tag: string): Meaning | undefined;
  /** The tag that comes nearest. */
  tagFor(meaning: Meaning): string;
  /** The tags that a published table gives in another tagset, where there is such a table. */
  listedAs(tag: string, target: string): readonly string[] | undefined;
  /** The values of a fact, such as `lemma` or `span`, that some tag asks for. */
  valuesOf(fact: string): ReadonlySet<string>;
  /** The words of each contraction that the tagset treats as one word. */
  readonly contractions: ReadonlyMap<string, readonly string[]>;
  readonly marks?: VerbMarks;
}

export function isFeature(fact: string): boolean {
  return fact[0] !== fact[0].toLowerCase();
}

/** A tag that lists several forms or lemmas means any of them, and they are joined by spaces. */
export function isWordFact(fact: string): boolean {
  return fact === 'form' || fact === 'lemma';
}

/** Each `Name=Value` as a pair; a bare word is the UPOS. */
export function parseFacts(facts: readonly string[]): [string, string][] {
  return facts.filter(Boolean).map((fact) => {
    const at = fact.indexOf('=');
    return at > 0 ? [fact.slice(0, at), fact.slice(at + 1)] : ['upos', fact];
  });
}

/** The features as CoNLL-U writes them, in alphabetical order whatever their case. */
export function featsOf(meaning: Meaning): string | undefined {
  const names = [...meaning.keys()].filter(isFeature);
  names.sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return names.map((name) => `${name}=${meaning.get(name) ?? ''}`).join('|') || undefined;
}
