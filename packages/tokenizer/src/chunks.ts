import { hashText, memoize } from '@ebro/core';
import { cutChunk } from './lexer.ts';
import { keyOf, wordForm } from './spelling.ts';
import { createTokenType, type TokenType } from './token-type.ts';
import { splitToken, type Convention, type Doubt } from './words.ts';

const CACHED_CHUNKS = 30_000;
const CACHED_TOKENS = 20_000;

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

function analyse(typed: string, convention: Convention): Analysis {
  const form = wordForm(typed);
  const key = keyOf(form);
  const whole = createTokenType(typed, form, key, convention.rules);
  const found = whole.role === 'symbol' ? undefined : splitToken(form, key, convention);
  const split = found ? { ...whole, words: found.words, word: undefined } : whole;
  return { whole, split, doubt: found?.doubt };
}

function createCutter(convention: Convention, index: number): (chunk: string) => Cutting[] {
  const analysisOf = memoize((typed) => analyse(typed, convention), CACHED_TOKENS);
  const cutting = (tokens: TokenType[], doubt?: Doubt): Cutting => {
    return { tokens, conventions: 1 << index, doubt, hash: 0, size: 0 };
  };
  return (chunk) => {
    const analyses = cutChunk(chunk, convention.rules).map((typed) => analysisOf(typed));
    const doubt = analyses.find((analysis) => analysis.doubt)?.doubt;
    const finest = cutting(
      analyses.map(({ split }) => split),
      doubt,
    );
    if (!doubt) return [finest];
    return [finest, cutting(analyses.map((one) => (one.doubt ? one.whole : one.split)))];
  };
}

function sameWords(a: readonly TokenType[], b: readonly TokenType[]): boolean {
  const same = ({ words }: TokenType, index: number): boolean =>
    words.length === b[index].words.length && words.every((w, i) => w === b[index].words[i]);
  return a.length === b.length && a.every(same);
}

function described(cutting: Cutting): Cutting {
  const { tokens } = cutting;
  const lexical = tokens.filter(({ casing }) => casing !== 'none');
  const hash = hashText(keyOf(lexical.flatMap(({ words }) => words).join(' '))) >> 1;
  return { ...cutting, hash, size: tokens.reduce((sum, { words }) => sum + words.length, 0) };
}

function distinct(cuttings: readonly Cutting[]): Cutting[] {
  const kept: Cutting[] = [];
  for (const cutting of cuttings) {
    const twin = kept.find(({ tokens }) => sameWords(tokens, cutting.tokens));
    if (twin) twin.conventions |= cutting.conventions;
    else kept.push(cutting);
  }
  return kept.length > 1 ? kept.map(described).sort((a, b) => b.size - a.size) : [kept[0]];
}

export function createChunkReader(conventions: readonly Convention[]): ChunkReader {
  const cutters = conventions.map(createCutter);
  return memoize((chunk) => {
    const cuttings = cutters.length > 1 ? cutters.flatMap((cut) => cut(chunk)) : cutters[0](chunk);
    const choices = cuttings.length > 1 ? distinct(cuttings) : cuttings;
    return choices.length === 1 && choices[0].tokens.length === 1 ? choices[0].tokens[0] : choices;
  }, CACHED_CHUNKS);
}
