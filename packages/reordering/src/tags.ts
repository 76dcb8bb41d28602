// prettier-ignore
export const UNIVERSAL_TAGS = [
  'ADJ', 'ADP', 'ADV', 'AUX', 'CCONJ', 'DET', 'INTJ', 'NOUN', 'NUM',
  'PART', 'PRON', 'PROPN', 'PUNCT', 'SCONJ', 'SYM', 'VERB', 'X',
];

/** A word's tag, or none for an untagged word. */
export type Tag = string | undefined;

const NUMBERS = new Map<Tag, number>(UNIVERSAL_TAGS.map((tag, index) => [tag, index + 1]));
// The first version of Universal Dependencies called it so.
NUMBERS.set('CONJ', UNIVERSAL_TAGS.indexOf('CCONJ') + 1);

/** From 1, and 0 for anything but a universal tag. */
export function tagNumber(tag: Tag): number {
  return NUMBERS.get(tag) ?? 0;
}
