// What the network sees of a word. Most features ignore case and accents, so that careless
// spelling changes few of them. Trained models depend on every detail here.
import { hashText, stripAccents, unstretch } from '@ebro/core';

const PREFIXES = [2, 3, 5];
const LONGEST_SUFFIX = 6;
const SEEDS = { word: 1, spelling: 2, shape: 3, prefix: 4, suffix: 5, accent: 6 };

/** The features that name the word itself come first, and training drops them now and then. */
export const IDENTITY_FEATURES = 2;

const LOWER_LATIN = /^[a-zß-öø-ÿ]+$/;
const CAPITALISED = /^[A-ZÀ-ÖØ-Þ][a-zß-öø-ÿ]+$/;
const ADDRESS = /^(https?:\/\/|www\.)./i;
const EMOJI = /^(?![©®™])[\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

/** One spelling for things that differ in how they are typed but not in what they do. */
function fold(lower: string): string {
  if (EMOJI.test(lower)) return '☺';
  if (ADDRESS.test(lower)) return 'http://';
  return stripAccents(lower)
    .replace(/\d/g, '0')
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’´`]/g, "'")
    .replace(/…|\.{2,}/, '...')
    .replace(/^([!?])[!?]+$/, '$1');
}

function shapeOf(form: string): string {
  if (CAPITALISED.test(form)) return 'Xx';
  return form
    .replace(/\p{Ll}+/gu, 'x')
    .replace(/\p{Lu}{2,}/gu, 'XX')
    .replace(/(?!X)\p{Lu}/gu, 'X')
    .replace(/\p{Lo}+/gu, 'o')
    .replace(/\d+/g, '0')
    .slice(0, 5);
}

/** The hashes of a word's features. */
export function featureKeys(form: string): number[] {
  const lower = unstretch(form.toLowerCase());
  const isLatin = LOWER_LATIN.test(lower);
  const folded = isLatin ? stripAccents(lower) : fold(lower);
  const { length } = folded;
  const keys = [
    hashText(folded, SEEDS.word),
    // Zero is no feature: a word that folding leaves alone has no spelling of its own.
    folded === lower ? 0 : hashText(lower, SEEDS.spelling),
    hashText(isLatin && form === lower ? 'x' : shapeOf(form), SEEDS.shape),
  ];
  for (const size of PREFIXES)
    if (size < length) keys.push(hashText(folded, SEEDS.prefix, 0, size));
  for (let size = 1; size <= LONGEST_SUFFIX && size < length; size++) {
    keys.push(hashText(folded, SEEDS.suffix, length - size));
  }
  // An accent near the end tells `llegó` from `llego`.
  for (let size = 1; size <= 4 && size < lower.length; size++) {
    const start = lower.length - size;
    if (lower.charCodeAt(start) > 127) keys.push(hashText(lower, SEEDS.accent, start));
  }
  return keys;
}
