// Every pattern and phrase of a definition in one trie. An edge is a lower-case word, `=Word` as
// written, `~lemma`, or `<class>`.
import type { Definition } from './definition.ts';

const MAX_SEQUENCES = 20_000;
const MAX_NESTING = 8;
const MAX_WORDS = 40;

/** The root's edge to the units of measurement, which only a number can precede. */
export const AFTER_NUMBER = 'after a number';

export interface Outcome {
  kind: string;
  lemma?: string;
}

export interface Node {
  next: Map<string, Node>;
  outcome?: Outcome;
}

export type Fail = (reason: string, path: PropertyKey[]) => Error;

type Sequence = readonly string[];

/** The sequences of edges that a pattern stands for; `[…]` is optional. */
function expand(
  pattern: string,
  definition: Definition,
  fail: (reason: string) => Error,
  depth = 0,
): Sequence[] {
  if (depth > MAX_NESTING) throw fail(`groups nest more than ${MAX_NESTING} deep`);
  const within = (inner: string): Sequence[] => expand(inner, definition, fail, depth + 1);
  const choicesOf = (part: string): Sequence[] => {
    if (part.startsWith('[') && part.endsWith(']')) return [[], ...within(part.slice(1, -1))];
    if (/[[\]]/.test(part)) throw fail('a bracket has no partner');
    const name = /^<(.+)>$/.exec(part)?.[1];
    if (name === undefined) return [definition.contractions.get(part) ?? [part]];
    if (definition.classes.has(name) || definition.shapes.has(name)) return [[part]];
    const group = definition.groups.get(name);
    if (!group) throw fail(`there is no class, shape or group ${part}`);
    return group.flatMap(within);
  };
  let sequences: Sequence[] = [[]];
  for (const part of pattern.match(/\[[^\]]*\]|\S+/g) ?? []) {
    const choices = choicesOf(part);
    if (sequences.length * choices.length > MAX_SEQUENCES) {
      throw fail(`a pattern has over ${MAX_SEQUENCES} variants`);
    }
    sequences = sequences.flatMap((start) => choices.map((choice) => [...start, ...choice]));
  }
  if (sequences.some(({ length }) => length > MAX_WORDS)) {
    throw fail(`a pattern has over ${MAX_WORDS} words`);
  }
  return sequences;
}

/** The first outcome for a sequence holds. */
function insert(root: Node, sequence: Sequence, outcome: Outcome): void {
  let node = root;
  for (const edge of sequence) {
    const child = node.next.get(edge) ?? { next: new Map() };
    node.next.set(edge, child);
    node = child;
  }
  node.outcome ??= outcome;
}

function insertUnits(root: Node, { symbols, names }: NonNullable<Definition['units']>): void {
  for (const name of names) insert(root, [AFTER_NUMBER, name], { kind: 'unit' });
  for (const [symbol, lemma] of symbols) {
    // A tokeniser may cut `km/h` at the slash.
    for (const parts of [[symbol], symbol.split(/(\/)/)]) {
      insert(root, [AFTER_NUMBER, ...parts.map((part) => `=${part}`)], { kind: 'unit', lemma });
    }
  }
}

export function buildTrie(definition: Definition, fail: Fail): Node {
  const root: Node = { next: new Map() };
  const add = (
    pattern: string,
    kind: string,
    lemma: string | undefined,
    path: PropertyKey[],
  ): void => {
    for (const sequence of expand(pattern, definition, (reason) => fail(reason, path))) {
      insert(root, sequence, { kind, lemma });
    }
  };
  for (const [acronym, lemma] of definition.acronyms) {
    add(acronym.replace(/\S+/g, '=$&'), 'acronym', lemma, ['acronyms', acronym]);
  }
  for (const [short, lemma] of definition.abbreviations) {
    add(short.toLowerCase(), 'abbreviation', lemma, ['abbreviations', short]);
  }
  for (const [kind, phrases] of definition.phrases) {
    for (const phrase of phrases) add(phrase.toLowerCase(), kind, phrase, ['phrases', kind]);
  }
  const enclitic = definition.classes.has('enclitic') ? ' [<enclitic>] ' : ' ';
  for (const phrase of definition.verbalPhrases) {
    add(`~${phrase.replace(' ', enclitic)}`, 'verbal-phrase', phrase, ['verbalPhrases']);
  }
  for (const [kind, patterns] of definition.patterns) {
    for (const [index, pattern] of patterns.entries()) {
      add(pattern, kind, undefined, ['patterns', kind, index]);
    }
  }
  if (definition.units) insertUnits(root, definition.units);
  return root;
}
