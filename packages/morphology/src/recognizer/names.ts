import type { Word } from '@ebro/core';
import type { Definition } from './definition.ts';
import type { WordType } from './word-types.ts';

/** Gives the end of the name that starts at a word, or that word's own index if none does. */
type NameFinder = (start: number) => number;

const SENTENCE_STARTERS = /^[.:!?¡¿"“«—–…-]/;

/** Where capitals say nothing, the tagger decides, or else the analyser's not knowing the word. */
export function isNameByReading({ upos, candidates }: Word): boolean | undefined {
  if (upos !== undefined) return upos === 'PROPN';
  return candidates?.every((reading) => reading.upos === 'PROPN' || reading.guessed);
}

export function createNameFinder({
  names,
  contractions,
}: Definition): (
  words: readonly Word[],
  types: readonly WordType[],
  isShouted: boolean,
) => NameFinder {
  if (!names) return () => (start) => start;
  const neverFirst = new Set(names.neverFirst);
  const links = names.links.map((link) =>
    link.split(' ').flatMap((word) => contractions.get(word) ?? word),
  );
  return (words, types, isShouted) => {
    const isPart = (index: number): boolean => {
      if (index >= words.length || !types[index].isCapitalised) return false;
      return types[index].hasLowerCase || (isNameByReading(words[index]) ?? !isShouted);
    };
    const isStart = (index: number): boolean => {
      if (!isPart(index)) return false;
      if (
        index > 0 &&
        !(types[index - 1].isPunctuation && SENTENCE_STARTERS.test(words[index - 1].form))
      ) {
        return true;
      }
      if (neverFirst.has(types[index].lower)) return false;
      return isNameByReading(words[index]) ?? isPart(index + 1);
    };
    const linkAt = (index: number): readonly string[] | undefined =>
      links.find(
        (link) =>
          isPart(index + link.length) && link.every((word, i) => types[index + i].lower === word),
      );
    return (start) => {
      if (!isStart(start)) return start;
      let end = start + 1;
      for (;;) {
        const step = isPart(end) ? 1 : linkAt(end)?.length;
        if (!step) return end;
        end += step;
      }
    };
  };
}
