import { detach, EbroError, shuffled, type Random } from '@ebro/core';

/** Sentences, each a list of words. */
export type WordLists = Iterable<readonly string[]> | AsyncIterable<readonly string[]>;

export interface Corpus {
  /** Most frequent first. */
  words: string[];
  counts: number[];
  /** Indices in `words`, with −1 after each sentence. The sentences are shuffled. */
  tokens: Int32Array;
}

const MAX_TOKENS = 2 ** 28;
const MAX_TYPES = 10_000_000;
const WORD =
  /[@#]?[\p{L}\p{M}\p{N}]+(?:(?:[-'’·]|(?<=\d)[.,:](?=\d))[\p{L}\p{M}\p{N}]+)*|\.{3}|[^\s\p{C}]/gu;

/** A plain split into words and signs, which needs no language pack. */
export function splitWords(text: string): string[] {
  return text.normalize().match(WORD) ?? [];
}

async function numberWords(sentences: WordLists): Promise<Corpus & { starts: number[] }> {
  const numbers = new Map<string, number>();
  const counts: number[] = [];
  const starts: number[] = [];
  let tokens = new Int32Array(1024);
  let size = 0;
  for await (const sentence of sentences) {
    const end = size + sentence.length + 1;
    if (end > MAX_TOKENS || numbers.size > MAX_TYPES) {
      const reason = `the text has over ${MAX_TOKENS} words or ${MAX_TYPES} different ones`;
      throw new EbroError('limit', reason, 'Train on a part of it');
    }
    if (end > tokens.length) {
      const larger = new Int32Array(Math.min(2 * end, MAX_TOKENS));
      larger.set(tokens);
      tokens = larger;
    }
    starts.push(size);
    for (const word of sentence) {
      let number = numbers.get(word);
      if (number === undefined) numbers.set(detach(word), (number = counts.push(0) - 1));
      counts[number]++;
      tokens[size++] = number;
    }
    tokens[size++] = -1;
  }
  return { words: [...numbers.keys()], counts, tokens: tokens.subarray(0, size), starts };
}

/** Words seen fewer than `minCount` times are left out. */
export async function readCorpus(
  sentences: WordLists,
  minCount: number,
  random: Random,
): Promise<Corpus> {
  const { words, counts, tokens, starts } = await numberWords(sentences);
  const ranked = [...counts.keys()]
    .filter((number) => counts[number] >= minCount)
    .sort((a, b) => counts[b] - counts[a]);
  if (ranked.length < 2) {
    const reason = `fewer than two words occur at least ${minCount} times`;
    throw new EbroError('training', reason, 'Give more text, or lower the option minCount');
  }
  const ranks = new Int32Array(words.length).fill(-1);
  ranked.forEach((number, rank) => (ranks[number] = rank));
  const kept = new Int32Array(tokens.length);
  let size = 0;
  for (const start of shuffled(starts, random)) {
    for (let at = start; tokens[at] >= 0; at++) {
      if (ranks[tokens[at]] >= 0) kept[size++] = ranks[tokens[at]];
    }
    kept[size++] = -1;
  }
  return {
    words: ranked.map((number) => words[number]),
    counts: ranked.map((number) => counts[number]),
    tokens: kept.subarray(0, size),
  };
}
