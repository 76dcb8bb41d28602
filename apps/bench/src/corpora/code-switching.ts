// Spanish-English training data, with three word languages: es, en and other.
import {
  createSentence,
  pick,
  sentencesOf,
  type Document,
  type Random,
  type Sentence,
  type Word,
} from '@ebro/core';
import { readCorpus, readTreebank, TREEBANKS, type Split } from '../data.ts';

function mapWords(documents: Document[], corpus: string, change: (word: Word) => Word): Document[] {
  return documents.map((document) => ({
    ...document,
    corpus,
    sentences: document.sentences.map((one) => ({ ...one, words: one.words.map(change) })),
  }));
}

/** Bangor loses its plus signs (`de+ +el`). */
export function readSpanglish(
  corpus: 'es-en_bangor' | 'es-en_lince-lid',
  split: Split,
): Document[] {
  return mapWords(readCorpus(`codeswitch/${corpus}`, split), corpus, (word) => ({
    ...word,
    form: corpus === 'es-en_bangor' ? word.form.replace(/^\+(?=.)|(?<=.)\+$/g, '') : word.form,
    lang: word.lang === 'es' || word.lang === 'en' ? word.lang : 'other',
  }));
}

const NO_LANGUAGE = new Set<string | undefined>(['PUNCT', 'SYM', 'PROPN', 'X']);

const FREQUENT = 20;
const STRAY_SHARE = 0.08;

/** A frequent word takes Bangor's usual tag in place of one that Bangor hardly ever gives it. */
function conventionsOf(bangor: readonly Document[]): (word: Word) => string | undefined {
  const keyOf = ({ form, lang }: Word): string => `${lang ?? ''} ${form.toLowerCase()}`;
  const tags = new Map<string, Map<string | undefined, number>>();
  for (const word of sentencesOf(bangor).flatMap(({ words }) => words)) {
    const counts = tags.get(keyOf(word)) ?? new Map<string | undefined, number>();
    tags.set(keyOf(word), counts.set(word.upos, (counts.get(word.upos) ?? 0) + 1));
  }
  return (word) => {
    const counts = [...(tags.get(keyOf(word)) ?? [])].sort(([, a], [, b]) => b - a);
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    const own = counts.find(([tag]) => tag === word.upos)?.[1] ?? 0;
    const isFunctionWord = !['NOUN', 'VERB', 'ADJ', 'PROPN'].includes(word.upos ?? '');
    return isFunctionWord && total >= FREQUENT && own < STRAY_SHARE * total
      ? counts[0][0]
      : word.upos;
  };
}

/** A treebank with word languages, and with Bangor's conventions: a copula is a VERB. */
export function readAsSpanglish(language: 'es' | 'en', split: Split): Document[] {
  const tagOf = conventionsOf(readSpanglish('es-en_bangor', 'train'));
  return mapWords(readTreebank(language, split), TREEBANKS[language], (word) => {
    const lang = NO_LANGUAGE.has(word.upos) || !/\p{L}/u.test(word.form) ? 'other' : language;
    return { ...word, lang, upos: word.deprel === 'cop' ? 'VERB' : tagOf({ ...word, lang }) };
  });
}

/** A word with everything below it, when that is one unbroken stretch: `words.slice(from, to)`. */
interface Branch {
  words: readonly Word[];
  top: number;
  from: number;
  to: number;
}

const SWITCHABLE = /^(NOUN|ADJ|VERB|ADV) (?!fixed|flat|compound|root)/;
const MAX_MIXED_WORDS = 25;

function kindOf({ words, top }: Branch): string {
  return `${words[top].upos} ${words[top].deprel}`;
}

function branchesOf({ words }: Sentence): Branch[] {
  const branches = words.map((_, top) => ({ words, top, from: top, to: top + 1, size: 1 }));
  words.forEach((word, index) => {
    // The depth is bounded, because a treebank may hold a cycle.
    for (let { head } = word, depth = 0; head && depth < words.length; depth++) {
      const branch = branches[head - 1];
      branch.from = Math.min(branch.from, index);
      branch.to = Math.max(branch.to, index + 1);
      branch.size++;
      head = words[head - 1].head;
    }
  });
  return branches.filter((b) => b.to - b.from === b.size && SWITCHABLE.test(kindOf(b)));
}

function graft(stock: Branch, scion: Branch): Sentence {
  const growth = scion.to - scion.from - (stock.to - stock.from);
  const moved = (word: Word): Word =>
    word.head && word.head > stock.to ? { ...word, head: word.head + growth } : word;
  const { head } = moved(stock.words[stock.top]);
  const inserted = scion.words.slice(scion.from, scion.to).map((word, i) => ({
    ...word,
    head: scion.from + i === scion.top ? head : (word.head ?? 0) - scion.from + stock.from,
  }));
  const words = stock.words.map(moved).toSpliced(stock.from, stock.to - stock.from, ...inserted);
  return {
    ...createSentence(words.map(({ form }) => form)),
    words: words.map((word, token) => ({ ...word, token })),
  };
}

/** Mixed sentences with trees: a branch gives way to one of its kind from the other treebank. */
export function mixTreebanks(hosts: Document[], donors: Document[], random: Random): Document {
  const supply = new Map<string, Branch[]>();
  for (const branch of sentencesOf(donors).flatMap(branchesOf)) {
    if (branch.to - branch.from > MAX_MIXED_WORDS / 3) continue;
    const kind = kindOf(branch);
    const shelf = supply.get(kind) ?? [];
    shelf.push(branch);
    supply.set(kind, shelf);
  }
  const sentences = sentencesOf(hosts).flatMap((sentence) => {
    const branches = sentence.words.length <= MAX_MIXED_WORDS ? branchesOf(sentence) : [];
    const stock = branches.length > 0 ? pick(branches, random) : undefined;
    const scions = stock && supply.get(kindOf(stock));
    return scions ? [graft(stock, pick(scions, random))] : [];
  });
  return { id: 'mixed', corpus: 'mixed', text: '', sentences };
}
