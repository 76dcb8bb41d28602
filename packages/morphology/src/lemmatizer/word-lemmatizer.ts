import { memoizeWords, sharedWord, type Reading, type Word } from '@ebro/core';
import { categoryOf, taggedForm, type TaggedForm } from './examples.ts';
import type { LemmaList } from './lemma-list.ts';
import { lemmatize, type Lemmatizer } from './lemmatize.ts';

const MAX_TAGS_PER_FORM = 24;

/** The results for one form are a linked list, which is nearly always one or two long. */
interface Result {
  form: string;
  upos: string | undefined;
  feats: string | undefined;
  candidates: Word['candidates'];
  lemma: string | undefined;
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

function lemmaOf(model: Lemmatizer, list: LemmaList, form: string, word: Word): string {
  const tagged = taggedForm(form, word);
  const listed = list(tagged);
  if (listed) return listed;
  const { lemma, source } = lemmatize(model, tagged);
  return word.candidates && source !== 'memory'
    ? checkAgainst(word.candidates, tagged, lemma)
    : lemma;
}

function emptyResult(form: string): Result {
  const none = undefined;
  return { form, upos: none, feats: none, candidates: none, lemma: none, next: none };
}

export function createWordLemmatizer(model: Lemmatizer, list: LemmaList): (word: Word) => string {
  const firstResult = memoizeWords(emptyResult);
  // A result's own copy of the form does not keep the passage's text alive.
  const fill = (result: Result, word: Word): string => {
    const { form } = result;
    const lemma = lemmaOf(model, list, form, word);
    result.upos = word.upos;
    result.feats = word.feats;
    result.candidates = word.candidates;
    return (result.lemma = lemma === form ? form : sharedWord(lemma));
  };
  return (word) => {
    let result = firstResult(word.form);
    for (let length = 1; result.lemma !== undefined; length++) {
      const isSame = result.upos === word.upos && result.feats === word.feats;
      if (isSame && result.candidates === word.candidates) return result.lemma;
      if (length === MAX_TAGS_PER_FORM) break;
      result = result.next ??= emptyResult(result.form);
    }
    return fill(result, word);
  };
}
