// Chooses among the cuttings of each chunk.
import { lengthOf } from '@ebro/core';
import type { Chunk, Cutting } from './chunks.ts';
import { feature, type Option } from './linear-model.ts';
import { NO_GAP, SPACE, type Sequence } from './scan.ts';
import { EDGE, wordCount, type TokenType } from './token-type.ts';

type Chunks = Sequence<Chunk>;

/** Picks an option by its index. `cuttings` are those of the chunk that starts at `start`. */
export type ChooseCutting = (options: Option[], cuttings: Cutting[], start: number) => number;

const FINEST_PRIOR = 0.5;
const STRONG_PRIOR = 5;
const LONG_WORD = 8;

interface Place {
  chunks: Chunks;
  index: number;
  reach: number;
}

interface Context {
  previous: TokenType;
  next: TokenType;
  afterNext: TokenType;
}

function firstToken({ items }: Chunks, index: number): TokenType {
  const chunk = items.at(index) ?? EDGE;
  return Array.isArray(chunk) ? chunk[0].tokens[0] : chunk;
}

function lastToken(chunk: Chunk): TokenType {
  return Array.isArray(chunk) ? (chunk[0].tokens.at(-1) ?? EDGE) : chunk;
}

function contextOf({ tokens }: Cutting, { chunks, index }: Place): Context {
  const follows = index > 0 && chunks.gaps[index] === SPACE;
  return {
    previous: follows ? lastToken(chunks.items[index - 1]) : EDGE,
    next: tokens.at(1) ?? firstToken(chunks, index + 1),
    afterNext: firstToken(chunks, index + 2),
  };
}

function isRuledOut({ doubt }: Cutting, { previous, next }: Context): boolean {
  if (doubt === 'name') return previous.role === 'word' || previous.role === 'title';
  if (!doubt) return false;
  const { wholeAfter, wholeBefore, splitBeforeEndings } = doubt;
  if (wholeAfter.includes(previous.key) || wholeBefore.includes(next.key)) return true;
  if (!splitBeforeEndings || next.casing !== 'lower') return false;
  return !splitBeforeEndings.some((ending) => next.key.endsWith(ending));
}

function localFeatures({ hash, tokens }: Cutting, context: Context): number[] {
  const { previous, next, afterNext } = context;
  return [
    feature(101, hash),
    feature(102, hash, tokens[0].shape, previous.shape),
    feature(103, hash, previous.hash),
    feature(104, hash, previous.ending),
    feature(105, hash, next.hash),
    feature(106, hash, next.ending),
    feature(107, hash, next.key.charCodeAt(next.key.length - 1) || 0),
    feature(108, hash, next.shape),
    feature(109, hash, afterNext.hash),
  ];
}

/** Each word nearby speaks for or against each convention that proposes the cutting. */
function addNeighbours(
  features: number[],
  { conventions }: Cutting,
  rank: number,
  near: TokenType[],
): void {
  for (let rest = conventions; rest !== 0; rest &= rest - 1) {
    const convention = rest & -rest;
    features.push(feature(113, convention, rank));
    for (const { hash, ending } of near) {
      features.push(feature(111, convention, hash), feature(112, convention, ending));
    }
  }
}

function neighboursOf({ chunks, index, reach }: Place): TokenType[] {
  const near: TokenType[] = [];
  if (reach === 0) return near;
  const end = Math.min(chunks.items.length, index + reach + 1);
  for (let at = Math.max(0, index - reach); at < end; at++) near.push(firstToken(chunks, at));
  return near;
}

/** Few long words split by chance, and a number's dot before a lower-case word is its own. */
function priorOf({ tokens }: Cutting, rank: number, following: TokenType): number {
  if (
    tokens.at(-1)?.role === 'stop' &&
    following.casing === 'lower' &&
    tokens[0].role === 'number'
  ) {
    return -STRONG_PRIOR;
  }
  if (tokens.some((token) => wordCount(token) > 1 && token.key.length > LONG_WORD))
    return STRONG_PRIOR;
  return rank === 0 ? FINEST_PRIOR : 0;
}

function settle(possible: Cutting[], place: Place, choose: ChooseCutting): Cutting {
  const { chunks, index } = place;
  const context = contextOf(possible[0], place);
  const cuttings = possible.filter((cutting) => !isRuledOut(cutting, context));
  if (cuttings.length < 2) return cuttings.at(0) ?? possible[0];
  const near = neighboursOf(place);
  const options = cuttings.map((cutting, rank): Option => {
    const features = localFeatures(cutting, context);
    if (cuttings.some(({ conventions }) => conventions !== cutting.conventions)) {
      features.push(feature(110, rank, Math.min(cutting.tokens[0].key.length, LONG_WORD)));
      addNeighbours(features, cutting, rank, near);
    }
    return { prior: priorOf(cutting, rank, firstToken(chunks, index + 1)), features };
  });
  return cuttings[choose(options, cuttings, chunks.starts[index])];
}

/** `reach` is how many chunks on each side have a say between conventions. */
export function settleTokens(
  chunks: Chunks,
  reach: number,
  choose: ChooseCutting,
): Sequence<TokenType> {
  const tokens: Sequence<TokenType> = { items: [], starts: [], gaps: [] };
  const add = (token: TokenType, start: number, gap: number): void => {
    tokens.items.push(token);
    tokens.starts.push(start);
    tokens.gaps.push(gap);
  };
  for (let index = 0; index < chunks.items.length; index++) {
    const chunk = chunks.items[index];
    let start = chunks.starts[index];
    let gap = chunks.gaps[index];
    if (!Array.isArray(chunk)) {
      add(chunk, start, gap);
      continue;
    }
    const cutting = chunk.length === 1 ? chunk[0] : settle(chunk, { chunks, index, reach }, choose);
    for (const token of cutting.tokens) {
      add(token, start, gap);
      start += lengthOf(token.typed);
      gap = NO_GAP;
    }
  }
  return tokens;
}
