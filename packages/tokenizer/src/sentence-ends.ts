import { feature, type Option } from './linear-model.ts';
import { BLANK_LINE, LINE_BREAK, NO_GAP, type Sequence } from './scan.ts';
import { EDGE, isDotted, type TokenType } from './token-type.ts';

type Tokens = Sequence<TokenType>;

/** Says whether a sentence ends before the token at offset `start`; going on scores zero. */
export type JudgeEnd = (end: Option, start: number) => boolean;

const LIKELY = 2.5;
const UNLIKELY = -1.5;
const RARE = -4;
const MAX_ABBREVIATION_LENGTH = 3;
const MAX_DATELINE_TOKENS = 5;
const MAX_BULLET_TOKENS = 3;

/** A place where a sentence might end: before `tokens.items[index]`. */
interface Place {
  index: number;
  /** Where the sentence began. */
  from: number;
  /** The last token, looking back past closing marks and emoji, if it can end a sentence. */
  mark: TokenType | undefined;
  /** Whether a bracket, a quotation or an inverted mark is open. */
  enclosed: boolean;
}

function tokenAt({ items }: Tokens, index: number): TokenType {
  return index >= 0 && index < items.length ? items[index] : EDGE;
}

function isTerminal({ role }: TokenType): boolean {
  return role === 'stop' || role === 'exclamation' || role === 'ellipsis';
}

/** The word that would begin the next sentence, past its opening marks. */
function firstWord(tokens: Tokens, index: number): TokenType {
  for (let at = index; at < index + 3; at++) {
    const token = tokenAt(tokens, at);
    if (token.role !== 'opener' && token.role !== 'quote' && token.role !== 'dash') return token;
  }
  return EDGE;
}

function couldEnd(tokens: Tokens, index: number, mark: TokenType | undefined): boolean {
  const last = tokens.items[index - 1];
  const next = tokens.items[index];
  const gap = tokens.gaps[index];
  if (!mark && gap < LINE_BREAK) {
    if (gap === NO_GAP) return false;
    if (last.role === 'dash' && isTerminal(tokenAt(tokens, index - 2))) return false;
    // With no mark, only what looks like a beginning is worth weighing.
    if (next.casing === 'title') return last.role !== 'opener' && last.role !== 'title';
    if (last.role === 'colon' || last.role === 'emoji') return next.role !== 'emoji';
    if (next.casing === 'upper') return last.casing !== 'upper';
    return next.role === 'opener' || next.role === 'dash' || next.role === 'quote';
  }
  if (next.role === 'comma' || next.role === 'colon' || next.role === 'closer') return false;
  if (isTerminal(next) || last.role === 'title') return false;
  if (gap === NO_GAP) return last.role !== 'quote' && (next.casing !== 'none' || isInverted(next));
  return next.role !== 'emoji' || gap === LINE_BREAK;
}

function isInverted({ key }: TokenType): boolean {
  return key === '¿' || key === '¡';
}

/** A list's number (`1.`) or a dateline (`7 de julio. -`) belongs to what follows it. */
function isLabel({ items }: Tokens, from: number, index: number): boolean {
  const longest = items[index].role === 'dash' ? MAX_DATELINE_TOKENS : 2;
  return items[from].role === 'number' && index - from <= longest;
}

/** Emoji that open a line belong to what follows them. */
function isBullet({ items, gaps }: Tokens, from: number, index: number): boolean {
  return (
    items[from].role === 'emoji' && index - from <= MAX_BULLET_TOKENS && gaps[index] < LINE_BREAK
  );
}

/** Ends that need no model, and that a treebank's oddities must not talk it out of. */
function isPlainEnd(tokens: Tokens, from: number, index: number, enclosed: boolean): boolean {
  const { role } = tokens.items[index - 1];
  const next = tokens.items[index];
  if (next.role === 'dash' && tokens.gaps[index] === LINE_BREAK) return role !== 'comma';
  if (role !== 'stop' && role !== 'exclamation') return false;
  if (role === 'stop' && isLabel(tokens, from, index)) return false;
  if (isInverted(next)) return true;
  if (next.casing === 'none') return false;
  if (next.casing !== 'lower' && tokens.gaps[index] !== NO_GAP) return true;
  // A shorter word before a stop may be an abbreviation that the pack does not list.
  return !enclosed && tokenAt(tokens, index - 2).key.length > MAX_ABBREVIATION_LENGTH;
}

/** The rules' verdict, which is all there is for a pack with no model. */
function priorOf(tokens: Tokens, { index, from, mark }: Place, word: TokenType): number {
  const last = tokens.items[index - 1];
  const next = tokens.items[index];
  const capital = word.casing === 'title' || word.casing === 'upper';
  if (!mark) {
    if (last.role === 'emoji' && capital && !isBullet(tokens, from, index)) return LIKELY;
    if (tokens.gaps[index] !== LINE_BREAK) return RARE;
    return capital ? UNLIKELY : RARE;
  }
  if (word.role === 'comma') return RARE;
  if (mark.role === 'beforeNumber') return word.role === 'number' ? RARE : LIKELY;
  if (isDotted(mark)) {
    if (word.starter) return LIKELY;
    const ends = mark.role === 'abbreviation' && (word.casing === 'title' || isInverted(next));
    return ends ? -UNLIKELY : capital ? UNLIKELY : RARE;
  }
  if (mark.role === 'stop' && isLabel(tokens, from, index)) return RARE;
  if (word.casing !== 'lower') return LIKELY;
  const reported = last.role === 'closer' || last.role === 'quote' || next.role === 'dash';
  return reported || mark.role === 'ellipsis' ? UNLIKELY : LIKELY;
}

function describe(tokens: Tokens, place: Place): Option {
  const { index, from, mark, enclosed } = place;
  const last = tokens.items[index - 1];
  const next = tokens.items[index];
  const before = tokenAt(tokens, index - 2);
  const after = tokenAt(tokens, index + 1);
  const word = firstWord(tokens, index);
  const opening = firstWord(tokens, from);
  const length = 32 - Math.clz32(index - from);
  // Features are specific to the mark and the gap: a line break never borrows from a stop.
  const kind = feature(0, mark?.shape, tokens.gaps[index]);
  const features = [
    feature(1, kind, last.shape, word.shape),
    feature(2, kind, last.hash),
    feature(3, kind, next.hash, next.shape),
    feature(4, kind, last.hash, next.shape),
    feature(5, kind, before.hash, last.shape),
    feature(6, kind, before.shape ^ (last.shape >> 1), next.shape),
    feature(7, kind, next.shape ^ (last.shape >> 1), after.shape),
    feature(8, kind, next.hash, last.shape),
    feature(9, kind, after.hash, next.shape),
    feature(10, kind, last.ending),
    feature(11, kind, next.ending, next.shape),
    feature(12, kind, length, last.shape),
    feature(13, kind, opening.shape, word.shape),
    feature(14, kind, opening.hash, length),
    // A full stop ends a sentence inside a quotation too, whatever a treebank does.
    feature(15, kind, Number(enclosed && mark?.role !== 'stop'), last.shape),
    feature(16, kind, next.hash, after.shape),
  ];
  return { prior: priorOf(tokens, place, word), features };
}

function markAfter(token: TokenType, gap: number, mark: Place['mark']): Place['mark'] {
  if (isTerminal(token) || isDotted(token)) return token;
  const { role } = token;
  const trails = role === 'closer' || role === 'emoji' || (role === 'quote' && gap === NO_GAP);
  return trails && mark && !isDotted(mark) ? mark : undefined;
}

function enclosedAfter(token: TokenType, enclosed: boolean): boolean {
  if (token.role === 'quote') return !enclosed;
  return token.role === 'opener' || (enclosed && token.role !== 'closer');
}

/** The index of the token after each sentence. A blank line always ends one. */
export function findSentenceEnds(tokens: Tokens, judge: JudgeEnd): number[] {
  const { items, gaps, starts } = tokens;
  const ends: number[] = [];
  let from = 0;
  let mark: Place['mark'];
  let enclosed = false;
  for (let index = 1; index <= items.length; index++) {
    const last = items[index - 1];
    if (last.role === 'word') mark = undefined;
    else {
      mark = markAfter(last, gaps[index - 1], mark);
      enclosed = enclosedAfter(last, enclosed);
    }
    const ended =
      index === items.length ||
      gaps[index] === BLANK_LINE ||
      isPlainEnd(tokens, from, index, enclosed) ||
      (couldEnd(tokens, index, mark) &&
        judge(describe(tokens, { index, from, mark, enclosed }), starts[index]));
    if (!ended) continue;
    ends.push(index);
    from = index;
    mark = undefined;
    enclosed = false;
  }
  return ends;
}
