import { hashText, memoizeWords } from '@ebro/core';
import { cutChunk, isPlainWord, wordBeforeMark } from './lexer.ts';
import { keyOf } from './spelling.ts';
import { createTokenType, wordCount, wordsOf, type TokenType } from './token-type.ts';
import { splitToken, type Convention, type Doubt, type Split } from './words.ts';

const MAX_SHARED_LENGTH = 32;

/** One way to cut a chunk, which is the text between two spaces. */
export interface Cutting {
  tokens: readonly TokenType[];
  /** Bit i is set if convention i cuts the chunk this way. */
  conventions: number;
  /** Set if the context can rule this cutting out. */
  doubt: Doubt | undefined;
  /** Where there is a choice: a hash of the words, less punctuation, and how many they are. */
  hash: number;
  size: number;
}

/** A chunk's possible cuttings, finest first; or, as for most chunks, the one token that it is. */
export type Chunk = TokenType | Cutting[];
export type ChunkReader = (chunk: string) => Chunk;

interface Analysis {
  whole: TokenType;
  split: TokenType;
  doubt: Doubt | undefined;
}

function cuttingOf(tokens: readonly TokenType[], conventions: number, doubt?: Doubt): Cutting {
  return { tokens, conventions, doubt, hash: 0, size: 0 };
}

function splitOf({ role, words, key }: TokenType, convention: Convention): Split | undefined {
  return role === 'symbol' ? undefined : splitToken(words as string, key, convention);
}

function analyse(typed: string, convention: Convention): Analysis {
  const whole = createTokenType(typed, convention.rules);
  const found = splitOf(whole, convention);
  const split = found ? createTokenType(typed, convention.rules, found.words) : whole;
  return { whole, split, doubt: found?.doubt };
}

/** A chunk's cuttings under one convention. Its pieces share the types of the chunks they are. */
function cut(chunk: string, convention: Convention, bit: number, read: ChunkReader): Cutting[] {
  const analyses = cutChunk(chunk, convention.rules).map((typed): Analysis => {
    const known = typed !== chunk && typed.length <= MAX_SHARED_LENGTH && read(typed);
    if (!known || Array.isArray(known)) return analyse(typed, convention);
    return { whole: known, split: known, doubt: undefined };
  });
  const doubt = analyses.find((analysis) => analysis.doubt)?.doubt;
  const finest = analyses.map(({ split }) => split);
  if (!doubt) return [cuttingOf(finest, bit)];
  const coarser = analyses.map((one) => (one.doubt ? one.whole : one.split));
  return [cuttingOf(finest, bit, doubt), cuttingOf(coarser, bit)];
}

function sameWords(a: readonly TokenType[], b: readonly TokenType[]): boolean {
  const same = (token: TokenType, index: number): boolean =>
    token === b[index] || wordsOf(token).join(' ') === wordsOf(b[index]).join(' ');
  return a.length === b.length && a.every(same);
}

function describe(cutting: Cutting): void {
  const { tokens } = cutting;
  const lexical = tokens.filter(({ casing }) => casing !== 'none');
  cutting.hash = hashText(keyOf(lexical.flatMap(wordsOf).join(' '))) >> 1;
  cutting.size = tokens.reduce((sum, token) => sum + wordCount(token), 0);
}

function distinct(cuttings: readonly Cutting[]): Cutting[] {
  const kept: Cutting[] = [];
  for (const cutting of cuttings) {
    const twin = kept.find(({ tokens }) => sameWords(tokens, cutting.tokens));
    if (twin) twin.conventions |= cutting.conventions;
    else kept.push(cutting);
  }
  if (kept.length === 1) return [kept[0]];
  kept.forEach(describe);
  return kept.sort((a, b) => b.size - a.size);
}

export function createChunkReader(conventions: readonly Convention[]): ChunkReader {
  const everyConvention = 2 ** conventions.length - 1;
  const readAfresh = (chunk: string): Chunk => {
    const type = isPlainWord(chunk) && createTokenType(chunk, conventions[0].rules);
    if (type && !conventions.some((convention) => splitOf(type, convention))) return type;
    const cuttings = conventions.map((convention, i) => cut(chunk, convention, 1 << i, read));
    const choices = distinct(cuttings.length > 1 ? cuttings.flat() : cuttings[0]);
    return choices.length === 1 && choices[0].tokens.length === 1 ? choices[0].tokens[0] : choices;
  };
  const read: ChunkReader = memoizeWords(readAfresh);
  // A word and a comma are read apart, or such pairs would take a third of the cache.
  return (chunk) => {
    const before = wordBeforeMark(chunk);
    if (!before) return read(chunk);
    const word = read(before);
    const mark = read(chunk.slice(-1));
    if (Array.isArray(word) || Array.isArray(mark)) return read(chunk);
    return [cuttingOf([word, mark], everyConvention)];
  };
}
