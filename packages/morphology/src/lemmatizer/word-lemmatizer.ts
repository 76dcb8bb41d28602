import { memoize, type Reading, type Word } from '@ebro/core';
import { categoryOf, taggedForm, type TaggedForm } from './examples.ts';
import type { LemmaList } from './lemma-list.ts';
import { lemmatize, type Lemmatizer } from './lemmatize.ts';

const MAX_TAGS_PER_FORM = 24;

/** The results for one form are a linked list, which is nearly always one or two long. */
interface Result {
  upos: string | undefined;
  feats: string | undefined;
  candidates: Word['candidates'];
  lemma: string;
  next: Result | undefined;
}

/** An analyser's readings of the right category overrule a ranked lemma that is not among them. */
function checkAgainst(readings: readonly Reading[], word: TaggedForm, lemma: string): string {
  const fitting = readings.filter(
    (reading) => reading.lemma && !reading.guessed && categoryOf(reading.upos) === word.category,
  );
  const exact = fitting.filter((reading) => taggedForm(word.form, reading).feats === word.feats);
  if (fitting.some((reading) => reading.lemma === lemma)) return lemma;
  return (exact.at(0) ?? fitting.at(0))?.lemma ?? lemma;
}

function lemmaOf(model: Lemmatizer, list: LemmaList, word: Word): string {
  const tagged = taggedForm(word.form, word);
  const listed = list(tagged);
  if (listed) return listed;
  const { lemma, source } = lemmatize(model, tagged);
  return word.candidates && source !== 'memory'
    ? checkAgainst(word.candidates, tagged, lemma)
    : lemma;
}

export function createWordLemmatizer(model: Lemmatizer, list: LemmaList): (word: Word) => string {
  const slotOf = memoize((form) => ({ form, first: undefined as Result | undefined }));
  return (word) => {
    const { upos, feats, candidates } = word;
    const slot = slotOf(word.form);
    let length = 0;
    for (let result = slot.first; result; result = result.next, length++) {
      const isSame = result.upos === upos && result.feats === feats;
      if (isSame && result.candidates === candidates) return result.lemma;
    }
    // The slot's own copy of the form does not keep the passage's text alive.
    const lemma = lemmaOf(model, list, { ...word, form: slot.form });
    const next = length < MAX_TAGS_PER_FORM ? slot.first : undefined;
    slot.first = { upos, feats, candidates, lemma, next };
    return lemma;
  };
}
