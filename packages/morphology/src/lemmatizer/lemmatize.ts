import { unstretch, type Model } from '@ebro/core';
import { openTable } from '../hash-table.ts';
import { candidatesOf, type Grammar } from './candidates.ts';
import type { Edit } from '../edit.ts';
import { isEditable, type TaggedForm } from './examples.ts';
import { openKnownLemmas, type Evidence } from './known-lemmas.ts';
import { memoryKey, recall } from './memory.ts';
import { isNumeral, maskDigits, restoreDigits } from './numerals.ts';
import { bestCandidate } from './ranker.ts';

export const LEMMATIZER_VERSION = 1;

export interface LemmatizerConfig {
  edits: readonly Edit[];
  evidence: readonly Evidence[];
}

export interface Lemmatizer extends Grammar {
  weights: ArrayLike<number>;
}

export interface Answer {
  lemma: string;
  source: 'memory' | 'known' | 'guess';
}

const FUNCTION_CATEGORIES = ['DET', 'PRON', 'ADP', 'CCONJ', 'SCONJ', 'ADV'];
const CONTENT_CATEGORIES = ['NOUN', 'ADJ', 'VERB'];
const CATEGORIES = [...FUNCTION_CATEGORIES, ...CONTENT_CATEGORIES];
const CONTENT_WORD_VOTE = 0.1;
/** Punctuation, emoji, addresses, mentions and hashtags. */
const UNINFLECTED = /^[^\p{L}\p{N}]*$|^#|^www\.|@|:\/\//u;
const STRETCHED = /(\p{L})\1(\1|$)/u;

export function openLemmatizer({ config, tensors }: Model<LemmatizerConfig>): Lemmatizer {
  return {
    edits: config.edits,
    endings: openTable('endings', tensors),
    knownLemmas: openKnownLemmas(config.evidence, tensors),
    memory: openTable('memory', tensors),
    weights: tensors.weights,
  };
}

function lemmatizeAsSpelled(model: Lemmatizer, word: TaggedForm): Answer {
  const remembered = recall(model, word);
  if (remembered) return { lemma: remembered, source: 'memory' };
  if (UNINFLECTED.test(word.form)) return { lemma: word.form, source: 'known' };
  const { lemma, evidence } = bestCandidate(model.weights, word, candidatesOf(model, word));
  return { lemma, source: evidence.length > 0 ? 'known' : 'guess' };
}

/** `buenooo`, `gooood` and `holaa`, as they may have been meant. */
function lemmatizeUnstretched(model: Lemmatizer, word: TaggedForm): Answer | undefined {
  const { category, feats } = word;
  const short = unstretch(word.form);
  const forms = [unstretch(word.form, 2), short, short.replace(/([aeiou])\1$/i, '$1')];
  const answers = forms.map((form) => lemmatizeAsSpelled(model, { form, category, feats }));
  return (
    answers.find(({ source }) => source === 'memory') ??
    answers.find(({ source }) => source === 'known')
  );
}

/** A familiar word that makes no known lemma with its tag most likely has the wrong tag. */
function recallAnyCategory(model: Lemmatizer, { form, feats }: TaggedForm): string | undefined {
  for (const category of CATEGORIES) {
    const lemma = recall(model, { form, category, feats });
    if (lemma) return lemma;
  }
  return undefined;
}

function lemmatizeNumeral(model: Lemmatizer, { form, category, feats }: TaggedForm): Answer {
  const masked = recall(model, { form: maskDigits(form, form), category, feats });
  return { lemma: masked ? restoreDigits(masked, form) : form, source: 'memory' };
}

export function lemmatize(model: Lemmatizer, word: TaggedForm): Answer {
  if (!isEditable(word.form) || word.form === '') return { lemma: word.form, source: 'guess' };
  if (isNumeral(word.form)) return lemmatizeNumeral(model, word);
  const answer = lemmatizeAsSpelled(model, word);
  if (answer.source !== 'guess' || word.category === 'PROPN') return answer;
  const repaired = STRETCHED.test(word.form) && lemmatizeUnstretched(model, word);
  if (repaired) return repaired;
  const lemma = recallAnyCategory(model, word);
  return lemma ? { lemma, source: 'known' } : answer;
}

/** How well each model knows a form. A content word counts for little: small treebanks have few. */
export function familiarity(models: readonly Lemmatizer[], form: string): number[] {
  const lower = form.toLowerCase();
  const asFunction = FUNCTION_CATEGORIES.map((category) => memoryKey(lower, category));
  const asContent = CONTENT_CATEGORIES.map((category) => memoryKey(lower, category));
  return models.map(({ memory }) => {
    const knows = (key: number): boolean => memory(key).length > 0;
    if (asFunction.some(knows)) return 1;
    return asContent.some(knows) ? CONTENT_WORD_VOTE : 0;
  });
}
