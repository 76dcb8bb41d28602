import { sentencesOf, type Document, type FormEntry, type Reading } from '@ebro/core';
import { fold } from '../edit.ts';

export interface TaggedForm {
  form: string;
  category: string;
  feats: string;
}

export interface Example extends TaggedForm {
  lemma: string;
  /** Occurrences in the treebank: 0 for a lexicon's entry. */
  weight: number;
}

const MAX_WORD_LENGTH = 64;

/** Auxiliaries inflect as verbs do, and taggers mistake one for the other. */
export function categoryOf(upos = 'X'): string {
  return upos === 'AUX' ? 'VERB' : upos;
}

/** Being an auxiliary counts as one more feature. */
export function taggedForm(form: string, { upos, feats = '' }: Reading): TaggedForm {
  return { form, category: categoryOf(upos), feats: upos === 'AUX' ? `AUX|${feats}` : feats };
}

/** Edits weight letters, so folding must leave each one in its place. */
export function isEditable(text: string): boolean {
  return text.length <= MAX_WORD_LENGTH && fold(text).length === text.length;
}

/** The distinct annotated words, most frequent first. */
export function treebankExamples(documents: readonly Document[]): Example[] {
  const examples = new Map<string, Example>();
  for (const { words } of sentencesOf(documents)) {
    for (const word of words) {
      if (!word.lemma) continue;
      const { lemma } = word;
      const { form, category, feats } = taggedForm(word.form, word);
      const key = `${form}\t${lemma}\t${category}\t${feats}`;
      const example = examples.get(key) ?? { form, lemma, category, feats, weight: 0 };
      if (example.weight++ === 0) examples.set(key, example);
    }
  }
  return [...examples.values()]
    .filter(({ form, lemma }) => isEditable(form) && isEditable(lemma))
    .sort((first, second) => second.weight - first.weight);
}

/** Names are left out: a lexicon has many, and they are their own lemmas. */
export function lexiconExamples(entries: readonly FormEntry[]): Example[] {
  return entries.flatMap((entry) => {
    const { form, category, feats } = taggedForm(entry.form, entry);
    const { lemma } = entry;
    return lemma && category !== 'PROPN' ? { form, category, feats, lemma, weight: 0 } : [];
  });
}
