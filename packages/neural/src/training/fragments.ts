// Reviews are short, often verbless, and about "I" and "we". This cuts such sentences out of news.
import { pick, type Random, type Word } from '@ebro/core';
import { childrenOf, insertWord, keepWords, subtree } from './editing.ts';
import { isFinite, type Inflections } from './inflections.ts';

const MAX_WORDS = 16;
const RATES = {
  personal: 0.75,
  pronoun: 0.15,
  homograph: 0.3,
  pronounOfHomograph: 0.75,
  noCopula: 0.4,
  noArticle: 0.5,
  nounPhrase: 0.25,
};
const LINKS = /^(mark|cc|case|punct)/;
const SUBJECTS = /^(nsubj|csubj)/;
const HELPERS = /^(aux|cop)/;

function finiteVerbOf(words: readonly Word[], head: number): number | undefined {
  const helpers = childrenOf(words, head).filter((i) => HELPERS.test(words[i].deprel ?? ''));
  return [...helpers, head].find((index) => isFinite(words[index]));
}

function cutOut(words: readonly Word[], head: number, dropped: readonly RegExp[]): Word[] {
  const pruned = childrenOf(words, head).filter((child) =>
    dropped.some((relation) => relation.test(words[child].deprel ?? '')),
  );
  const members = subtree(words, head, pruned);
  return keepWords(words, (index) => members.has(index));
}

function personalClause(
  words: readonly Word[],
  head: number,
  inflections: Inflections,
  random: Random,
): Word[] | undefined {
  const verb = finiteVerbOf(words, head);
  const isReflexive = childrenOf(words, head).some(
    (child) => words[child].deprel?.startsWith('expl') || words[child].feats?.includes('Reflex'),
  );
  if (verb === undefined || isReflexive) return undefined;
  const homograph = random() < RATES.homograph && inflections.homographFor(words[verb], random);
  const personal = homograph || inflections.personalForm(words[verb], random);
  if (!personal) return undefined;
  const clause = cutOut(words.with(verb, personal), head, [LINKS, SUBJECTS]);
  const rate = homograph ? RATES.pronounOfHomograph : RATES.pronoun;
  const subject = random() < rate ? inflections.subjectFor(personal, random) : undefined;
  if (!subject) return clause;
  if (clause[0].upos !== 'PROPN') clause[0] = { ...clause[0], form: clause[0].form.toLowerCase() };
  return insertWord(clause, 0, { ...subject, head: clause.findIndex((w) => w.head === 0) + 1 });
}

function phraseAt(
  words: readonly Word[],
  head: number,
  inflections: Inflections,
  random: Random,
): Word[] {
  if (finiteVerbOf(words, head) === undefined) {
    return cutOut(words, head, random() < RATES.noArticle ? [LINKS, /^det/] : [LINKS]);
  }
  if (words[head].upos === 'ADJ' && random() < RATES.noCopula) {
    return cutOut(words, head, random() < 0.5 ? [LINKS, HELPERS] : [LINKS, HELPERS, SUBJECTS]);
  }
  const personal = random() < RATES.personal && personalClause(words, head, inflections, random);
  return personal || cutOut(words, head, [LINKS]);
}

/** A clause or noun phrase of the sentence as a sentence of its own, if a short one turns up. */
export function fragmentOf(
  words: readonly Word[],
  inflections: Inflections,
  random: Random,
): Word[] | undefined {
  const wantsNoun = random() < RATES.nounPhrase;
  const heads = words.flatMap(({ upos, deprel, feats }, index) => {
    if (deprel === undefined || deprel.startsWith('acl') || HELPERS.test(deprel)) return [];
    if (wantsNoun) return upos === 'NOUN' && deprel !== 'fixed' ? [index] : [];
    const hasVerb = /VERB|ADJ|NOUN/.test(upos ?? '') && feats !== 'VerbForm=Inf';
    return hasVerb && finiteVerbOf(words, index) !== undefined ? [index] : [];
  });
  if (heads.length === 0) return undefined;
  const fragment = phraseAt(words, pick(heads, random), inflections, random);
  if (fragment.length > MAX_WORDS || fragment[0].upos === 'PUNCT') return undefined;
  const { form } = fragment[0];
  fragment[0] = { ...fragment[0], form: form.charAt(0).toUpperCase() + form.slice(1) };
  const stop = words[words.length - 1];
  if (stop.form !== '.') return fragment;
  return [...fragment, { ...stop, head: fragment.findIndex((word) => word.head === 0) + 1 }];
}
