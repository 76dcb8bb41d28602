import { unstretch } from '@ebro/core';

const ALREADY_NORMAL = /^[a-zß-ÿ]+(?: [a-zß-ÿ]+)*$/;
const LATIN_WORD = /^[A-Za-zÀ-ÿ]+$/;
const EMOJI_VARIANTS = /\ufe0f|\p{Emoji_Modifier}/gu;
const EYES = /[:;=_^]/;
const TWO_LETTERS = /\p{L}{2}/u;

/** The spelling under which a term is listed: lower case, but for emoticons (`:D` is not `:d`). */
export function normalizeTerm(text: string): string {
  if (ALREADY_NORMAL.test(text)) return text;
  if (LATIN_WORD.test(text)) return text.toLowerCase();
  const term = text
    .normalize('NFC')
    .replace(/[’‘´]/g, "'")
    .replace(EMOJI_VARIANTS, '')
    .replace(/\s+/g, ' ')
    .trim();
  return EYES.test(term) && !TWO_LETTERS.test(term) ? term : term.toLowerCase();
}

/** Laughter is two letters in any order (`jajjaja`), and is listed as two syllables. */
function laughs(word: string): string[] {
  if (word.length < 5) return [];
  const letters = [...new Set(word)];
  if (letters.length !== 2) return [];
  const [first, second] = letters;
  return [(first + second).repeat(2), (second + first).repeat(2)];
}

const MAYBE_RESPELLED = /[^a-zß-ÿ]|(.)\1(?:\1|$)|(..)\2/;

/** What an unlisted word may stand for, likeliest first. */
export function respellings(word: string): string[] {
  if (!MAYBE_RESPELLED.test(word)) return [];
  return [
    unstretch(word, 3),
    unstretch(word, 2),
    unstretch(word),
    word.replace(/(?<=\p{L}{3})([aeiou])\1$/u, '$1'),
    word.replace(/^#/, ''),
    word.replace(/(\P{L})\1+/gu, '$1'),
    word.split('\u200d')[0],
    ...laughs(word),
  ].filter((other) => other !== word);
}
