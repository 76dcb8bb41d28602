// Chooses among the cuttings of each chunk.
import type { Cutting } from './chunks.ts';
import { feature, type Option } from './linear-model.ts';
import { NO_GAP, SPACE, type Sequence } from './scan.ts';
import { EDGE, type TokenType } from './token-type.ts';

type Chunks = Sequence<readonly Cutting[]>;

/** Picks an option by its index. `cuttings` are those of the chunk that starts at `start`. */
export type ChooseCutting = (options: Option[], cuttings: Cutting[], start: number) => number;

const FINEST_PRIOR = 0.5;

interface Context {
  previous: TokenType;
  next: TokenType;
  afterNext: TokenType;
}

function firstToken({ items }: Chunks, index: number): TokenType {
  return index < items.length ? items[index][0].tokens[0] : EDGE;
}

function contextOf(chunks: Chunks, index: number): Context {
  const follows = index > 0 && chunks.gaps[index] === SPACE;
  return {
    previous: (follows ? chunks.items[index - 1][0].tokens.at(-1) : undefined) ?? EDGE,
    next: chunks.items[index][0].tokens.at(1) ?? firstToken(chunks, index + 1),
    afterNext: firstToken(chunks, index + 2),
  };
}

function isRuledOut({ doubt }: Cutting, { previous, next }: Context): boolean {
  if (doubt === 'name') return previous.role === 'word' || previous.role === 'title';
  if (!doubt) return false;
  return doubt.wholeAfter.includes(previous.key) || doubt.wholeBefore.includes(next.key);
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
    feature(107, hash, next.lastLetter),
    feature(108, hash, next.shape),
    feature(109, hash, afterNext.hash),
  ];
}

/** Each word nearby speaks for or against each convention that proposes the cutting. */
function addNeighbours(features: number[], { conventions }: Cutting, near: TokenType[]): void {
  for (let rest = conventions; rest !== 0; rest &= rest - 1) {
    const convention = rest & -rest;
    for (const { hash, ending } of near) {
      features.push(feature(111, convention, hash), feature(112, convention, ending));
    }
  }
}

function neighboursOf(chunks: Chunks, index: number, reach: number): TokenType[] {
  const near: TokenType[] = [];
  if (reach === 0) return near;
  const end = Math.min(chunks.items.length, index + reach + 1);
  for (let at = Math.max(0, index - reach); at < end; at++) near.push(firstToken(chunks, at));
  return near;
}

function settle(chunks: Chunks, index: number, reach: number, choose: ChooseCutting): Cutting {
  const context = contextOf(chunks, index);
  const cuttings = chunks.items[index].filter((cutting) => !isRuledOut(cutting, context));
  if (cuttings.length < 2) return cuttings.at(0) ?? chunks.items[index][0];
  const near = neighboursOf(chunks, index, reach);
  const options = cuttings.map((cutting, rank): Option => {
    const features = localFeatures(cutting, context);
    if (cuttings.some(({ conventions }) => conventions !== cutting.conventions)) {
      features.push(feature(110, cutting.conventions, rank, cutting.tokens.length));
      addNeighbours(features, cutting, near);
    }
    return { prior: rank === 0 ? FINEST_PRIOR : 0, features };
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
  for (let index = 0; index < chunks.items.length; index++) {
    const cuttings = chunks.items[index];
    const cutting = cuttings.length === 1 ? cuttings[0] : settle(chunks, index, reach, choose);
    let start = chunks.starts[index];
    let gap = chunks.gaps[index];
    for (const token of cutting.tokens) {
      tokens.items.push(token);
      tokens.starts.push(start);
      tokens.gaps.push(gap);
      start += token.typed.length;
      gap = NO_GAP;
    }
  }
  return tokens;
}
