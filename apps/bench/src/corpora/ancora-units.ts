// AnCora's own units. Its XPOS sits on the first word of a name, date or phrase and describes the
// whole, and UD's split of contractions and enclitics came later.
import { createSentence, type Sentence, type Word } from '@ebro/core';

export interface Unit {
  from: number;
  to: number;
  eagles: string;
  /** Whether it has several tokens, as a name or phrase has and `del` has not. */
  isMultiword: boolean;
}

export interface Piece {
  from: number;
  to: number;
  tag: string | undefined;
}

/** The dev and test files give most numbers and dates no XPOS at all. */
function startsUntaggedUnit({ upos, feats, deprel }: Word, last: Unit): boolean {
  if (deprel === 'fixed' || /^(np|w|z|$)/.test(last.eagles)) return false;
  return ['NUM', 'SYM', 'PUNCT'].includes(upos ?? '') || feats === 'AdvType=Tim';
}

export function unitsOf({ words }: Sentence): Unit[] {
  const units: Unit[] = [];
  for (const [index, word] of words.entries()) {
    const { xpos, token } = word;
    const last = units.at(-1);
    if (last && xpos === undefined && !startsUntaggedUnit(word, last)) {
      last.to++;
      last.isMultiword ||= token !== words[last.from].token;
    } else units.push({ from: index, to: index + 1, eagles: xpos ?? '', isMultiword: false });
  }
  return units;
}

/** The unit without the article of a closing contraction: `frente a` in `frente al`. */
export function withoutArticle(
  { words }: Sentence,
  { from, to }: Unit,
): { from: number; to: number } {
  const isContracted = to - from > 1 && words[to - 2].token === words[to - 1].token;
  return { from, to: isContracted && words[to - 1].upos === 'DET' ? to - 1 : to };
}

/** Tokens as typed, joined by underscores; but a token that the piece cuts is given by its word. */
function formOf({ words, tokens }: Sentence, { from, to }: Piece): string {
  const forms = words.slice(from, to).flatMap(({ form, token }, offset) => {
    const isCut = words[from - 1]?.token === token || words[to]?.token === token;
    if (isCut) return [form];
    return words[from + offset - 1]?.token === token ? [] : [tokens[token].form];
  });
  return forms.join('_').replaceAll(' ', '_');
}

/** A sentence with one word for each piece, its tag in `xpos`. */
export function joinPieces(sentence: Sentence, pieces: readonly Piece[]): Sentence {
  const joined = createSentence(pieces.map((piece) => formOf(sentence, piece)));
  for (const [index, { from, tag }] of pieces.entries()) {
    const word = joined.words[index];
    word.xpos = tag;
    word.lemma = word.form.includes('_') ? word.form : sentence.words[from].lemma;
  }
  return joined;
}
