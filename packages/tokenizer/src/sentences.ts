import {
  createWord,
  lengthOf,
  type Passage,
  type Sentence,
  type Token,
  type Word,
} from '@ebro/core';
import { LINE_BREAK, NO_GAP, type Sequence } from './scan.ts';
import { isDotted, wordCount, type TokenType } from './token-type.ts';

type Tokens = Sequence<TokenType>;

/** No sentence has more words. A longer one is cut, and loses none. */
export const MAX_SENTENCE_WORDS = 250;

/** How good a place the gap before a token is for cutting an over-long sentence. */
function cutQuality({ items, gaps }: Tokens, index: number): number {
  const { role } = items[index - 1];
  if (gaps[index] === NO_GAP) return role === 'comma' ? 1 : 0;
  if (role === 'stop' || role === 'exclamation' || role === 'ellipsis') return 6;
  if (role === 'colon') return 5;
  if (role === 'comma') return 4;
  return gaps[index] === LINE_BREAK ? 3 : 2;
}

/** Where a sentence that should run to `to` has to stop: the best gap in its second half. */
function boundedEnd(tokens: Tokens, from: number, to: number): number {
  let limit = from;
  for (let words = 0; limit < to; limit++) {
    const token = tokens.items[limit];
    words += wordCount(token);
    if (words + Number(isDotted(token)) > MAX_SENTENCE_WORDS) break;
  }
  if (limit === to) return to;
  let best = limit;
  for (let index = limit - 1; index > (from + limit) / 2; index--) {
    if (cutQuality(tokens, index) > cutQuality(tokens, best)) best = index;
  }
  return best;
}

/** An abbreviation that ends a sentence gives up its dot, which is the sentence's stop. */
function detachStop(tokens: Token[], words: Word[]): void {
  const token = tokens[tokens.length - 1];
  const word = words[words.length - 1];
  if (word.form.length < 2) return;
  tokens.push({ form: '.', start: token.end - 1, end: token.end, spaceAfter: token.spaceAfter });
  words.push(createWord('.', tokens.length - 1));
  word.form = word.form.slice(0, -1);
  token.form = token.form.slice(0, -1);
  token.end--;
  token.spaceAfter = false;
}

function buildSentence(passage: Passage, source: Tokens, from: number, to: number): Sentence {
  const { items, starts, gaps } = source;
  const { offset } = passage;
  const tokens: Token[] = [];
  const words: Word[] = [];
  for (let index = from; index < to; index++) {
    const { typed, words: forms } = items[index];
    const start = offset + starts[index];
    const spaceAfter = index + 1 === items.length || gaps[index + 1] !== NO_GAP;
    if (typeof forms === 'string') words.push(createWord(forms, index - from));
    else for (const form of forms) words.push(createWord(form, index - from));
    tokens.push({ form: typed, start, end: start + lengthOf(typed), spaceAfter });
  }
  const { start } = tokens[0];
  const { end } = tokens[tokens.length - 1];
  if (isDotted(items[to - 1])) detachStop(tokens, words);
  return { text: passage.text.slice(start - offset, end - offset), start, end, tokens, words };
}

export function buildSentences(passage: Passage, tokens: Tokens, ends: number[]): Sentence[] {
  const sentences: Sentence[] = [];
  let from = 0;
  for (const end of ends) {
    while (from < end) {
      const to = boundedEnd(tokens, from, end);
      sentences.push(buildSentence(passage, tokens, from, to));
      from = to;
    }
  }
  return sentences;
}
