/** A word's index in the sentence, and the index of its counterpart in the translation. */
export type Link = readonly [word: number, counterpart: number];

/**
 * Kendall's tau-b of the links once the words are put in `order`: 1 when they follow their
 * translation, −1 when they run against it, and undefined with too few links to tell.
 */
export function kendallTau(links: readonly Link[], order?: readonly number[]): number | undefined {
  const positions = new Map(order?.map((word, position) => [word, position]));
  const moved = links.map(([word, counterpart]) => [positions.get(word) ?? word, counterpart]);
  let agreement = 0;
  let untiedHere = 0;
  let untiedThere = 0;
  for (let a = 0; a < moved.length; a++) {
    for (let b = 0; b < a; b++) {
      const here = Math.sign(moved[a][0] - moved[b][0]);
      const there = Math.sign(moved[a][1] - moved[b][1]);
      agreement += here * there;
      untiedHere += Math.abs(here);
      untiedThere += Math.abs(there);
    }
  }
  const pairs = Math.sqrt(untiedHere * untiedThere);
  return pairs > 0 ? agreement / pairs : undefined;
}
