import type { FormEntry, Reading } from '@ebro/core';

/** Each form's distinct readings, the likeliest first. */
export type FormLexicon = ReadonlyMap<string, readonly Reading[]>;

function isSame(a: Reading, b: Reading): boolean {
  return a.xpos === b.xpos && a.upos === b.upos && a.feats === b.feats && a.lemma === b.lemma;
}

/** A reading that is listed more often comes first. */
export function buildFormLexicon(entries: Iterable<FormEntry>): FormLexicon {
  const tallies = new Map<string, { reading: Reading; count: number }[]>();
  for (const entry of entries) {
    const { form, lemma, upos, xpos, feats } = entry;
    let known = tallies.get(form);
    if (!known) tallies.set(form, (known = []));
    const tally = known.find(({ reading }) => isSame(reading, entry));
    if (tally) tally.count++;
    else known.push({ reading: { lemma, upos, xpos, feats }, count: 1 });
  }
  const lexicon = new Map<string, Reading[]>();
  for (const [form, known] of tallies) {
    lexicon.set(
      form,
      known.sort((a, b) => b.count - a.count).map(({ reading }) => reading),
    );
  }
  return lexicon;
}

/** The primary's readings keep their places, and the others' new ones follow. */
export function combineFormLexica(primary: FormLexicon, ...others: FormLexicon[]): FormLexicon {
  const combined = new Map(primary);
  for (const other of others) {
    for (const [form, readings] of other) {
      const known = combined.get(form) ?? [];
      const added = readings.filter((reading) => !known.some((one) => isSame(one, reading)));
      if (added.length > 0) combined.set(form, [...known, ...added]);
    }
  }
  return combined;
}
