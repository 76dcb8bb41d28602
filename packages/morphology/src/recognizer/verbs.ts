import type { Reading, Span, Word } from '@ebro/core';
import type { Definition } from './definition.ts';
import { findReading, isVerb, type WordType } from './word-types.ts';

type Verbs = NonNullable<Definition['verbs']>;

const has = ({ feats }: Reading, feature: string): boolean => feats?.includes(feature) ?? false;
const isParticiple = (reading: Reading): boolean =>
  isVerb(reading) && has(reading, 'VerbForm=Part');

/** `he votado`, `haberse ido`, `ha sido votado`: the lemma is the last participle's. */
function compoundAt(words: readonly Word[], from: number, { perfect }: Verbs): Span | undefined {
  if (!findReading(words[from], (verb) => isVerb(verb) && perfect.includes(verb.lemma ?? '')))
    return undefined;
  let to = from + 1;
  while (words[to]?.token === words[from].token) to++;
  let last: Reading | undefined;
  for (; to < words.length && (last === undefined || last.upos === 'AUX'); to++) {
    const participle = findReading(words[to], isParticiple);
    if (!participle) break;
    last = participle;
  }
  return last && { from, to, kind: 'compound-verb', lemma: last.lemma };
}

/** Reflexive in form: the pronoun agrees with the verb, as in `me abstengo` and `abstenerse`. */
function pronominalAt(
  words: readonly Word[],
  types: readonly WordType[],
  at: number,
  verbs: Verbs,
): Span | undefined {
  const agreements = verbs.reflexives.get(types[at].lower);
  if (!agreements) return undefined;
  const isEnclitic = at > 0 && words[at - 1].token === words[at].token;
  const index = isEnclitic ? at - 1 : at + 1;
  const agrees = (reading: Reading): boolean =>
    isVerb(reading) && agreements.some((features) => features.every((f) => has(reading, f)));
  const verb = index < words.length ? findReading(words[index], agrees) : undefined;
  if (!verb) return undefined;
  const compound = compoundAt(words, index, verbs);
  const to = compound?.to ?? Math.max(at, index) + 1;
  return {
    from: Math.min(at, index),
    to,
    kind: 'pronominal-verb',
    lemma: (compound ?? verb).lemma,
  };
}

export function findVerbGroups(
  words: readonly Word[],
  types: readonly WordType[],
  verbs: Verbs,
  spans: Span[],
): void {
  for (let index = 0; index < words.length; index++) {
    const span = pronominalAt(words, types, index, verbs) ?? compoundAt(words, index, verbs);
    if (span) spans.push(span);
  }
}
