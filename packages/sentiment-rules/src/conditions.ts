import type { Word } from '@ebro/core';
import type { ConditionSpec, WordList } from './schema.ts';

/** A term of a word list. */
export interface Listed {
  term: string;
  list: string;
  value: number;
}

/** A sentence's words, and for each the list terms that it is or is part of. */
export interface ListedWords {
  words: readonly Word[];
  listed: readonly (readonly Listed[])[];
}

export type Test = (sentence: ListedWords, index: number) => boolean;

/** Gives a name to a list that a condition writes in place. */
export type ListNamer = (words: WordList) => string;

/** The list whose words end a clause, for `after` and `before`. */
const BOUNDARIES = inList(['boundaries']);

const SIGNS = { positive: 1, negative: -1, none: 0 };

function inList(lists: readonly string[]): Test {
  return ({ listed }, index) => {
    for (const { list } of listed[index]) if (lists.includes(list)) return true;
    return false;
  };
}

function hasRelation(relations: readonly string[]): Test {
  return ({ words }, index) => relations.some((name) => isRelation(words[index].deprel, name));
}

/** `advmod:emph` is an `advmod`. */
export function isRelation(deprel: string | undefined, name: string): boolean {
  return deprel === name || (deprel?.[name.length] === ':' && deprel.startsWith(name));
}

function near(test: Test, step: number, within = 1): Test {
  return (sentence, index) => {
    for (let distance = 1; distance <= within; distance++) {
      const at = index + step * distance;
      if (at < 0 || at >= sentence.words.length) return false;
      if (test(sentence, at)) return true;
      if (BOUNDARIES(sentence, at)) return false;
    }
    return false;
  };
}

function atHead(test: Test): Test {
  return (sentence, index) => {
    const { head = 0 } = sentence.words[index];
    return head > 0 && head <= sentence.words.length && test(sentence, head - 1);
  };
}

/** The lists that a condition's own word must be in; none if any word may do. */
export function listsOf({ list = [], words }: ConditionSpec, nameList: ListNamer): string[] {
  return words ? [...list, nameList(words)] : list;
}

function compileCondition(spec: ConditionSpec, nameList: ListNamer): Test {
  const { upos, deprel, feats, polarity, after, before, head } = spec;
  const lists = listsOf(spec, nameList);
  const tests: Test[] = [];
  if (lists.length > 0) tests.push(inList(lists));
  if (upos) tests.push(({ words }, at) => upos.includes(words[at].upos ?? ''));
  if (deprel) tests.push(hasRelation(deprel));
  if (feats) tests.push(({ words }, at) => feats.every((one) => words[at].feats?.includes(one)));
  if (polarity) {
    tests.push(({ words }, at) => Math.sign(words[at].polarity?.value ?? 0) === SIGNS[polarity]);
  }
  if (after) tests.push(near(compileCondition(after, nameList), -1, after.within));
  if (before) tests.push(near(compileCondition(before, nameList), 1, before.within));
  if (head) tests.push(atHead(compileCondition(head, nameList)));
  return (sentence, index) => {
    for (const test of tests) if (!test(sentence, index)) return false;
    return true;
  };
}

/** Holds when any one of the conditions does. */
export function compileConditions(specs: readonly ConditionSpec[], nameList: ListNamer): Test {
  const tests = specs.map((spec) => compileCondition(spec, nameList));
  return (sentence, index) => {
    for (const test of tests) if (test(sentence, index)) return true;
    return false;
  };
}
