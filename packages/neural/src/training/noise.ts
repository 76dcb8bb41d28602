// Treebanks are edited news, and users bring reviews and chat: this types a sentence as they would.
import { pick, stripAccents, type Random, type Word } from '@ebro/core';
import { insertWord, keepWords, withForms } from './editing.ts';

const RATES = {
  capitals: 0.15,
  lowerCase: 0.045,
  oneWordInCapitals: 0.04,
  noAccents: 0.12,
  noFinalStop: 0.15,
  exclaimed: 0.04,
  noOpeningMark: 0.4,
  emoji: 0.025,
  handle: 0.01,
};

const EMOJI = ['😀', '😀', '😀', '😀', ':)', ':(', ':D', ';)', ':-)', '<3', 'xD'];
const HANDLES = ['@user', '@maria_88', '@ElHotel', '@jon'];

function repunctuate(words: readonly Word[], random: Random): readonly Word[] {
  const last = words.length - 1;
  const isLeaf = (index: number): boolean => !words.some(({ head }) => head === index + 1);
  if (last === 0 || words.some(({ form, head }) => head === 0 && /^[.¿¡]$/.test(form)))
    return words;
  if (/^[¿¡]$/.test(words[0].form) && isLeaf(0) && random() < RATES.noOpeningMark) {
    return keepWords(words, (index) => index > 0);
  }
  if (words[last].form !== '.' || !isLeaf(last)) return words;
  if (random() < RATES.noFinalStop) return words.slice(0, last);
  if (random() >= RATES.exclaimed) return words;
  return words.with(last, { ...words[last], form: pick(['!', '!!!', '...'], random) });
}

/** Emoji and handles, with their UD labels, in a sentence that has a UD tree. */
function decorate(words: readonly Word[], random: Random): readonly Word[] {
  const head = words.findIndex((word) => word.head === 0) + 1;
  if (head === 0 || !words.some(({ deprel }) => deprel === 'nsubj')) return words;
  if (random() < RATES.emoji) {
    const emoji = { form: pick(EMOJI, random), token: 0, upos: 'SYM', head, deprel: 'discourse' };
    const pause = words.findIndex(({ form }) => form === ',');
    return insertWord(words, pause > 0 && random() < 0.3 ? pause : words.length, emoji);
  }
  if (random() >= RATES.handle) return words;
  const handle = { form: pick(HANDLES, random), token: 0, upos: 'PROPN', head, deprel: 'vocative' };
  return insertWord(words, 0, handle);
}

function respell(words: readonly Word[], random: Random): readonly Word[] {
  const typed = random() < RATES.noAccents ? withForms(words, stripAccents) : words;
  if (random() < RATES.capitals) return withForms(typed, (form) => form.toUpperCase());
  if (random() < RATES.lowerCase) return withForms(typed, (form) => form.toLowerCase());
  if (random() >= RATES.oneWordInCapitals) return typed;
  const index = Math.floor(random() * typed.length);
  return typed.with(index, { ...typed[index], form: typed[index].form.toUpperCase() });
}

export function addNoise(words: readonly Word[], random: Random): readonly Word[] {
  return respell(decorate(repunctuate(words, random), random), random);
}
