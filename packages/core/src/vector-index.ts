// Finds the pretrained vector for a word, however it is typed.
import { ABSENT, KeyTable } from './key-table.ts';
import { hashText, stripAccents, unstretch } from './text.ts';
import type { WordVectors } from './training.ts';

function capitalise(lower: string): string {
  return lower.charAt(0).toUpperCase() + lower.slice(1);
}

/** The hashes of the other ways to write a word, the likeliest first. */
function otherKeys(form: string): number[] {
  const lower = form.toLowerCase();
  const short = unstretch(lower);
  const spellings = [lower, capitalise(lower)];
  if (short !== lower) spellings.push(short, unstretch(lower, 2));
  return spellings.filter((other) => other !== form).map((other) => hashText(other));
}

/** The word's row in each index, or `ABSENT`. */
export function vectorRows(indexes: readonly KeyTable[], form: string): number[] {
  const typed = hashText(form);
  let others: number[] | undefined;
  return indexes.map((index) => {
    let row = index.get(typed);
    if (row !== ABSENT) return row;
    others ??= otherKeys(form);
    for (let i = 0; row === ABSENT && i < others.length; i++) row = index.get(others[i]);
    return row;
  });
}

/**
 * A word in capitals takes the vector of its most frequent casing, and one that lost its accents
 * that of the most frequent word that it could be.
 */
export function indexVectors({
  words,
  aliases = new Map<string, string>(),
}: WordVectors): KeyTable {
  const rows = new Map<string, number>();
  const claim = (form: string, row: number): void => {
    if (!rows.has(form)) rows.set(form, row);
  };
  words.forEach((word, row) => {
    for (const form of [word, stripAccents(word)]) {
      claim(form, row);
      claim(form.toUpperCase(), row);
    }
  });
  const own = new Map(words.map((word, row) => [word, row]));
  for (const [word, row] of own) if (word !== word.toUpperCase()) rows.set(word, row);
  for (const [alias, word] of aliases) {
    const row = own.get(word);
    if (row === undefined) continue;
    const isShouted = alias === alias.toUpperCase();
    if (isShouted && (rows.has(alias.toLowerCase()) || !/\p{L}/u.test(alias))) continue;
    for (const form of [alias, stripAccents(alias)]) claim(form, row);
  }
  const needed = [...rows].filter(([form, row]) => {
    const lower = form.toLowerCase();
    return form === lower || rows.get(lower) !== row;
  });
  return KeyTable.build(new Map(needed.map(([form, row]) => [hashText(form), row])));
}
