import { memoizeWords, type Reading, type Word } from '@ebro/core';
import type { Definition } from './definition.ts';
import type { Node } from './trie.ts';

/** Users' shapes are regular expressions, so they never see an endless word. */
const MAX_SHAPE_LENGTH = 2048;

/** What the recognisers need of a form, worked out once. */
export interface WordType {
  lower: string;
  /** The trie's edges that the form can take, most specific first. */
  edges: readonly string[];
  isCapitalised: boolean;
  hasLowerCase: boolean;
  isPunctuation: boolean;
}

function collectEdges(node: Node, edges = new Set<string>()): Set<string> {
  for (const [edge, child] of node.next) collectEdges(child, edges.add(edge));
  return edges;
}

export function createTyper(
  { classes, shapes }: Definition,
  root: Node,
): (form: string) => WordType {
  const used = collectEdges(root);
  const classesOf = new Map<string, string[]>();
  for (const [name, words] of classes) {
    for (const word of words) classesOf.set(word, [...(classesOf.get(word) ?? []), `<${name}>`]);
  }
  return memoizeWords((form) => {
    const lower = form.toLowerCase();
    const edges = [`=${form}`, ...(/^[=~<]./.test(form) ? [] : [lower])];
    edges.push(...(classesOf.get(lower) ?? []));
    for (const [name, shape] of shapes) {
      if (form.length <= MAX_SHAPE_LENGTH && shape.test(form)) edges.push(`<${name}>`);
    }
    return {
      lower,
      edges: edges.filter((edge) => used.has(edge)),
      isCapitalised: /^\p{Lu}/u.test(form),
      hasLowerCase: /\p{Ll}/u.test(form),
      isPunctuation: !/[\p{L}\p{N}]/u.test(form),
    };
  });
}

/** The tagger's choice where there is one, and otherwise any of the analyser's readings. */
export function findReading(word: Word, test: (reading: Reading) => boolean): Reading | undefined {
  if (word.upos === undefined) return word.candidates?.find(test);
  return test(word) ? word : undefined;
}

export function isVerb({ upos }: Reading): boolean {
  return upos === 'VERB' || upos === 'AUX';
}
