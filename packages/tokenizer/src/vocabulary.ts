// What the trainer reads off a treebank's tokens, before any weight is learned.
import { stripAccents, type FormEntry, type Sentence } from '@ebro/core';
import { splitFused, type Stems } from './enclitics.ts';
import { cutChunk, isAbbreviation } from './lexer.ts';
import type { Vocabulary } from './model.ts';
import type { EncliticRules, Rules } from './rules.ts';
import { isCapitalised, keyOf } from './spelling.ts';
import { buildWordSet } from './word-set.ts';
import { splitToken, type Convention } from './words.ts';

const MAX_FORM_LENGTH = 40;
const MAX_STARTERS = 500;
const STARTER_ODDS = 3;
const MAX_CONTRACTED_WORDS = 8;
/** A form is ambiguous if its rarer reading has this many examples and this share of them. */
const AMBIGUOUS_COUNT = 3;
const AMBIGUOUS_SHARE = 0.1;

/** How often a token was one word, and how often each list of several. */
interface Usage {
  whole: number;
  split: number;
  splits: Map<string, number>;
}

export type Usages = ReadonlyMap<string, Usage>;

/** The words of each of the sentence's tokens, as keys joined by spaces. */
export function wordsByToken({ tokens, words }: Sentence): string[] {
  const joined = tokens.map(() => '');
  for (const { form, token } of words) joined[token] += (joined[token] && ' ') + keyOf(form);
  return joined;
}

export function countUsages(sentences: readonly Sentence[]): Usages {
  const usages = new Map<string, Usage>();
  for (const sentence of sentences) {
    wordsByToken(sentence).forEach((words, index) => {
      const key = keyOf(sentence.tokens[index].form);
      if (key.length > MAX_FORM_LENGTH || key.includes(' ')) return;
      const usage = usages.get(key) ?? { whole: 0, split: 0, splits: new Map<string, number>() };
      usages.set(key, usage);
      if (!words.includes(' ')) usage.whole++;
      else {
        usage.split++;
        usage.splits.set(words, (usage.splits.get(words) ?? 0) + 1);
      }
    });
  }
  return usages;
}

/** Hosts come from tagged words; a look-alike is any other known word that they would split. */
export function learnStems(
  entries: readonly FormEntry[],
  usages: Usages,
  rules: EncliticRules,
): Stems {
  const isHost = ({ form, upos, feats = '' }: FormEntry): boolean =>
    (upos === 'VERB' || upos === 'AUX') &&
    form.length <= MAX_FORM_LENGTH &&
    rules.hosts.some((wanted) => feats.includes(wanted));
  const hosts = buildWordSet(entries.filter(isHost).map(({ form }) => keyOf(form)));
  const unchecked = { hosts, lookalikes: buildWordSet([]) };
  const known = new Set([...usages].filter(([, { whole }]) => whole > 0).map(([key]) => key));
  for (const { form, upos } of entries) if (upos !== 'PROPN') known.add(keyOf(form));
  const mostlySplit = (key: string): boolean => {
    const usage = usages.get(key);
    return usage !== undefined && usage.split >= usage.whole;
  };
  const splits = (key: string): boolean =>
    [key, stripAccents(key)].some((typed) => splitFused(typed, rules, unchecked));
  const lookalikes = [...known].filter((key) => !mostlySplit(key) && splits(key));
  return { hosts, lookalikes: buildWordSet(lookalikes) };
}

function isNewAbbreviation(key: string, { whole }: Usage, usages: Usages, rules: Rules): boolean {
  if (!/^\p{L}{2,}\.$/u.test(key) || isAbbreviation(key, rules)) return false;
  return whole >= 2 && whole > (usages.get(key.slice(0, -1))?.whole ?? 0);
}

/** The commonest words that start sentences, are known in lower case, and are seldom in names. */
function learnStarters(sentences: readonly Sentence[]): string[] {
  const counts = new Map<string, { first: number; inside: number; lower: number }>();
  for (const { tokens } of sentences) {
    tokens.forEach(({ form }, index) => {
      const count = counts.get(keyOf(form)) ?? { first: 0, inside: 0, lower: 0 };
      counts.set(keyOf(form), count);
      if (!isCapitalised(form)) count.lower++;
      else if (index === 0) count.first++;
      else if (/\p{L}$/u.test(tokens[index - 1].form)) count.inside++;
    });
  }
  return [...counts]
    .filter(([, { first, inside, lower }]) => lower > 0 && first > STARTER_ODDS * inside)
    .sort((a, b) => b[1].first - a[1].first)
    .slice(0, MAX_STARTERS)
    .map(([key]) => key);
}

export function learnVocabulary(
  sentences: readonly Sentence[],
  usages: Usages,
  convention: Convention,
): Vocabulary {
  const { rules } = convention;
  const starters = learnStarters(sentences);
  const vocabulary: Vocabulary = { starters, abbreviations: [], contractions: [], ambiguous: [] };
  // Where the pack lists contractions, a split seen only once is likelier to be a slip.
  const minimum = rules.contractions.size > 0 ? 2 : 1;
  for (const [key, usage] of usages) {
    const { whole, split, splits } = usage;
    if (isNewAbbreviation(key, usage, usages, rules)) vocabulary.abbreviations.push(key);
    if (split < minimum || cutChunk(key, rules).length > 1) continue;
    const rarer = Math.min(whole, split);
    const ambiguous = rarer >= AMBIGUOUS_COUNT && rarer >= AMBIGUOUS_SHARE * (whole + split);
    if (ambiguous) vocabulary.ambiguous.push(key);
    if ((!ambiguous && split <= whole) || splitToken(key, key, convention)) continue;
    const words = [...splits].reduce((a, b) => (b[1] > a[1] ? b : a))[0].split(' ');
    if (words.length <= MAX_CONTRACTED_WORDS) vocabulary.contractions.push([key, words]);
  }
  return vocabulary;
}
