// Facts that a word has from its neighbours: its span, its token and its place in a verb group.
import type { Sentence, Word } from '@ebro/core';
import type { Tagset, VerbMarks } from './tagset.ts';

/** For each word that has any, its facts as `|name=value|name=value`. */
export type Context = (string | undefined)[];

/** A word with its UPOS and features, which a native tag gives when the word has none. */
export type TaggedWord = Pick<Word, 'form' | 'token' | 'lemma' | 'upos' | 'feats'>;

const isVerb = ({ upos }: TaggedWord): boolean => upos === 'VERB' || upos === 'AUX';

function isParticiple(word: TaggedWord | undefined): word is TaggedWord {
  return word !== undefined && isVerb(word) && (word.feats?.includes('VerbForm=Part') ?? false);
}

function add(context: Context, index: number, fact: string): void {
  context[index] = `${context[index] ?? ''}|${fact}`;
}

/** The next word after the verb's enclitics and any adverbs: `haberse ya ido`. */
function nextInGroup(words: readonly TaggedWord[], verb: number): number {
  let next = verb + 1;
  while (words[next]?.token === words[verb].token || words[next]?.upos === 'ADV') next++;
  return next;
}

/** `ha comido` is a compound tense; `fue comido` and `ha sido comido` are passives. */
function markChains(words: readonly TaggedWord[], marks: VerbMarks, context: Context): void {
  for (let first = 0; first < words.length; first++) {
    if (!isVerb(words[first])) continue;
    const { lemma = '' } = words[first];
    const isPerfect = marks.perfect.includes(lemma);
    if (!isPerfect && !marks.passive.includes(lemma)) continue;
    const second = nextInGroup(words, first);
    if (!isParticiple(words[second])) continue;
    const group = [first, second];
    const third = nextInGroup(words, second);
    const isPassivePerfect = isPerfect && marks.passive.includes(words[second].lemma ?? '');
    if (isPassivePerfect && isParticiple(words[third])) group.push(third);
    const kind = isPerfect && group.length === 2 ? 'compound' : 'passive';
    for (const [place, index] of group.entries()) add(context, index, `chain=${kind}${place + 1}`);
    first = group[group.length - 1];
  }
}

/** The enclitic is either the token's next word or still on the infinitive or gerund. */
function hasEnclitic(words: readonly TaggedWord[], index: number, marks: VerbMarks): boolean {
  const { form, token, feats = '' } = words[index];
  const next = words.at(index + 1);
  if (next?.token === token) return next.upos === 'PRON';
  if (!feats.includes('VerbForm=Inf') && !feats.includes('VerbForm=Ger')) return false;
  return marks.clitics.some((clitic) => form.toLowerCase().endsWith(clitic));
}

/** Straight quotes open and close by turns. */
function markQuotes(words: readonly TaggedWord[], context: Context): void {
  let isOpen = false;
  for (let index = 0; index < words.length; index++) {
    if (words[index].form !== '"') continue;
    add(context, index, isOpen || index === words.length - 1 ? 'PunctSide=Fin' : 'PunctSide=Ini');
    isOpen = !isOpen;
  }
}

/** Finds only the facts that the tagset's tags ask for. */
export function createContextFinder(
  tagset: Tagset,
): (words: readonly TaggedWord[], spans: Sentence['spans']) => Context {
  const { marks } = tagset;
  const spanKinds = tagset.valuesOf('span');
  const hasSides = tagset.valuesOf('PunctSide').size > 0;
  const hasChains = tagset.valuesOf('chain').size > 0;
  const hasContractions = tagset.valuesOf('contraction').size > 0;
  return (words, spans = []) => {
    const context: Context = [];
    for (const { from, to, kind } of spans) {
      if (spanKinds.has(kind)) for (let i = from; i < to; i++) add(context, i, `span=${kind}`);
    }
    if (hasSides) markQuotes(words, context);
    if (marks && hasChains) markChains(words, marks, context);
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      if (marks && isVerb(word) && hasEnclitic(words, index, marks)) {
        add(context, index, 'enclitic=yes');
      } else if (hasContractions && word.upos === 'ADP' && words[index + 1]?.token === word.token) {
        add(context, index, 'contraction=yes');
        add(context, index + 1, 'contraction=yes');
      }
    }
    return context;
  };
}
