// Rules that change a tag by the words and tags around it.
import type { Problem } from './learner.ts';

/** An argument is a tag or a word, found at any one of some offsets. */
export interface Slot {
  of: 'tags' | 'words';
  offsets: readonly number[];
}

const tag = (...offsets: number[]): Slot => ({ of: 'tags', offsets });
const word = (...offsets: number[]): Slot => ({ of: 'words', offsets });

/** Brill's templates under his names, the more general first, which wins them ties. */
export const TEMPLATES: readonly (readonly [name: string, ...slots: Slot[]])[] = [
  ['PREVTAG', tag(-1)],
  ['NEXTTAG', tag(1)],
  ['PREV1OR2TAG', tag(-1, -2)],
  ['NEXT1OR2TAG', tag(1, 2)],
  ['PREVWD', word(-1)],
  ['NEXTWD', word(1)],
  ['SURROUNDTAG', tag(-1), tag(1)],
  ['PREVBIGRAM', tag(-2), tag(-1)],
  ['NEXTBIGRAM', tag(1), tag(2)],
  ['WDPREVTAG', tag(-1), word(0)],
  ['WDNEXTTAG', word(0), tag(1)],
  ['LBIGRAM', word(-1), word(0)],
  ['RBIGRAM', word(0), word(1)],
  ['CURWD', word(0)],
  ['PREV2TAG', tag(-2)],
  ['NEXT2TAG', tag(2)],
  ['PREV1OR2WD', word(-1, -2)],
  ['NEXT1OR2WD', word(1, 2)],
  ['PREV1OR2OR3TAG', tag(-1, -2, -3)],
  ['NEXT1OR2OR3TAG', tag(1, 2, 3)],
  ['PREV2WD', word(-2)],
  ['NEXT2WD', word(2)],
  ['WDAND2TAGBFR', tag(-2), word(0)],
  ['WDAND2TAGAFT', word(0), tag(2)],
  ['WDAND2BFR', word(-2), word(0)],
  ['WDAND2AFT', word(0), word(2)],
];

export const SLOTS = TEMPLATES.map(([, ...slots]) => slots);

/** Sentences lie in one row with this many boundaries between them, numbered as tag and as word. */
export const REACH = 3;
export const BOUNDARY = -1;

/** Sentences as numbers. */
export interface Strip {
  tags: Int16Array;
  words: Int32Array;
  /** The tags that a known word may take; undefined for an unknown one, which may take any. */
  allowed: (readonly number[] | undefined)[];
}

export interface ContextualRule {
  from: number;
  to: number;
  template: number;
  values: readonly number[];
}

const CLOSED: readonly number[] = [];

/** A strip of boundaries with room for the sentences, and where each starts. */
export function layOut(lengths: readonly number[]): Strip & { starts: number[] } {
  let size = REACH;
  const starts = lengths.map((length) => (size += length + REACH) - length - REACH);
  return {
    starts,
    tags: new Int16Array(size).fill(BOUNDARY),
    words: new Int32Array(size).fill(BOUNDARY),
    allowed: new Array<Strip['allowed'][number]>(size).fill(CLOSED),
  };
}

export function isOpen({ allowed }: Strip, at: number): boolean {
  return (allowed[at]?.length ?? 2) > 1;
}

export function allows({ allowed }: Strip, at: number, to: number): boolean {
  return allowed[at]?.includes(to) ?? true;
}

function valueAt(strip: Strip, { of }: Slot, at: number): number {
  return of === 'tags' ? strip.tags[at] : strip.words[at];
}

export function holds(strip: Strip, rule: Omit<ContextualRule, 'to'>, at: number): boolean {
  const slots = SLOTS[rule.template];
  for (let s = 0; s < slots.length; s++) {
    const slot = slots[s];
    let isFound = false;
    for (const offset of slot.offsets)
      isFound ||= valueAt(strip, slot, at + offset) === rule.values[s];
    if (!isFound) return false;
  }
  return true;
}

/** The learner's view of a strip, and the way back from its numbers to a rule. */
export function contextualProblem(
  strip: Strip,
  gold: Int16Array,
  tagCount: number,
  wordCount: number,
): Problem & { decode(group: number, key: number): Omit<ContextualRule, 'to'> } {
  const { tags } = strip;
  const base = Math.max(tagCount, wordCount) + 1;
  // A tag can only be at the known words that allow it, and at unknown words.
  const unknown: number[] = [];
  const allowing = Array.from({ length: tagCount }, (): number[] => []);
  strip.allowed.forEach((allowed, at) => {
    if (!allowed) unknown.push(at);
    else if (isOpen(strip, at)) for (const one of allowed) allowing[one].push(at);
  });
  const decode = (group: number, key: number): Omit<ContextualRule, 'to'> => {
    const template = Math.floor(group / tagCount);
    const values = [(key % base) - 1, Math.floor(key / base) - 1];
    return { template, from: group % tagCount, values: values.slice(0, SLOTS[template].length) };
  };
  return {
    tags,
    gold,
    reach: REACH,
    decode,
    isOpen: (at) => isOpen(strip, at),
    allows: (at, to) => allows(strip, at, to),
    eachCondition(at, visit) {
      for (let template = 0; template < SLOTS.length; template++) {
        const slots = SLOTS[template];
        const { offsets } = slots[0];
        const second =
          slots.length > 1 ? valueAt(strip, slots[1], at + slots[1].offsets[0]) + 1 : 0;
        for (let i = 0, last = NaN, beforeLast = NaN; i < offsets.length; i++) {
          const value = valueAt(strip, slots[0], at + offsets[i]);
          if (value !== last && value !== beforeLast) {
            visit(template * tagCount + tags[at], second * base + value + 1);
          }
          beforeLast = last;
          last = value;
        }
      }
    },
    positionsOf({ group, key }) {
      const rule = decode(group, key);
      const found: number[] = [];
      for (const places of [allowing[rule.from], unknown]) {
        for (const at of places)
          if (tags[at] === rule.from && holds(strip, rule, at)) found.push(at);
      }
      return found;
    },
  };
}
