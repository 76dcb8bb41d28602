/** Where the tags match `pattern`, position k takes the word at `permutation[k]`. */
export interface Rule {
  readonly pattern: readonly string[];
  readonly permutation: readonly number[];
}

/** Which of a repeated tag's words goes to that tag's first place: the first, or the last. */
export const DIRECTIONS = ['left-to-right', 'right-to-left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The permutation that turns `pattern` into `result`, with −1 for a tag that `pattern` lacks. */
export function permutationOf(
  pattern: readonly string[],
  result: readonly string[],
  direction: Direction = 'left-to-right',
): number[] {
  const free: (string | undefined)[] = [...pattern];
  return result.map((tag) => {
    const place = direction === 'left-to-right' ? free.indexOf(tag) : free.lastIndexOf(tag);
    if (place >= 0) free[place] = undefined;
    return place;
  });
}

function rule(pattern: string, ...permutation: number[]): Rule {
  return { pattern: pattern.split(' '), permutation };
}

/** Spanish or Catalan towards English. */
export const RULE_SETS: ReadonlyMap<string, readonly Rule[]> = new Map([
  [
    // Crego and Mariño (2006), as Atrio (2018) maps them to universal tags.
    'crego',
    [
      rule('NOUN ADV ADJ CCONJ ADJ', 1, 2, 3, 4, 0),
      rule('NOUN ADV ADJ CCONJ', 1, 2, 3, 0),
      rule('NOUN ADJ CCONJ ADJ', 1, 2, 3, 0),
      rule('NOUN CCONJ NOUN ADJ', 3, 0, 1, 2),
      rule('NOUN ADJ ADV ADJ', 2, 3, 1, 0),
      rule('NOUN ADV ADV', 1, 2, 0),
      rule('NOUN ADV ADJ', 1, 2, 0),
      rule('NOUN ADJ ADJ', 2, 1, 0),
      rule('ADJ ADV ADJ', 1, 2, 0),
      rule('ADJ ADJ', 1, 0),
      rule('VERB PRON', 1, 0),
      rule('ADJ ADV', 1, 0),
      rule('NOUN ADV', 1, 0),
      rule('NOUN ADJ', 1, 0),
      rule('ADV VERB', 1, 0),
    ],
  ],
  ['one', [rule('NOUN ADJ', 1, 0)]],
]);
