// Brill's rule files. A contextual rule is `FROM TO TEMPLATE ARGUMENT…`. A lexical one is
// `TEXT test LENGTH TO SCORE`, or with a condition on the tag `FROM TEXT ftest LENGTH TO SCORE`;
// the tests that are not about affixes have no length.
import { EbroError, type TextFile } from '@ebro/core';
import type { TagInventory } from '@ebro/lexica';
import { BOUNDARY, SLOTS, TEMPLATES, type ContextualRule } from './contextual.ts';
import { TESTS, type LexicalRule, type TestName } from './lexical.ts';

export const VERSION = 1;
export const HEADER = `# ebro-brill ${VERSION}`;
export const BOUNDARY_NAME = 'STAART';

/** A word as rules spell it. */
export function spell(form: string): string {
  return form.toLowerCase().replace(/\s/g, '_');
}

/** Numbers the words that rules mention. */
export class Vocabulary {
  readonly words: string[] = [];
  readonly #numbers = new Map<string, number>([[BOUNDARY_NAME, BOUNDARY]]);

  add(word: string): number {
    let number = this.#numbers.get(word);
    if (number === undefined) this.#numbers.set(word, (number = this.words.push(word) - 1));
    return number;
  }

  numberOf(word: string): number {
    return this.#numbers.get(word) ?? this.words.length;
  }
}

const tagName = ({ names }: TagInventory, tag: number): string =>
  tag === BOUNDARY ? BOUNDARY_NAME : names[tag].replace(/\s/g, '_');
const hasLength = (test: string): boolean => /(suf|pref)$/.test(test);

export function formatLexical(rule: LexicalRule, score: number, inventory: TagInventory): string {
  const { from, to, test, text } = rule;
  const condition =
    from === undefined ? [text, test] : [tagName(inventory, from), text, `f${test}`];
  const length = hasLength(test) ? [text.length] : [];
  return [...condition, ...length, tagName(inventory, to), score].join(' ');
}

export function formatContextual(
  { from, to, template, values }: ContextualRule,
  inventory: TagInventory,
  { words }: Vocabulary,
): string {
  const names = values.map((value, s) =>
    SLOTS[template][s].of === 'words' && value !== BOUNDARY
      ? words[value]
      : tagName(inventory, value),
  );
  return [tagName(inventory, from), tagName(inventory, to), TEMPLATES[template][0], ...names].join(
    ' ',
  );
}

/** A rule with the line that it was read from, for the trace. */
export type Written<Rule> = Rule & { line: string };

interface LineReader {
  fail: (reason: string) => EbroError;
  tagOf: (name: string | undefined) => number;
}

function parseLines<Rule>(
  { name, text }: TextFile,
  inventory: TagInventory,
  parse: (fields: string[], reader: LineReader) => Rule,
): Written<Rule>[] {
  const tags = new Map(inventory.names.map((_, tag) => [tagName(inventory, tag), tag]));
  return text.split(/\r\n?|\n/).flatMap((raw, index) => {
    const line = raw.trim().normalize();
    const fail = (reason: string, remedy = "Write it in Brill's notation"): EbroError =>
      new EbroError('format', reason, remedy, { file: name, line: index + 1 });
    const version = Number(/^# ebro-brill (\d+)/.exec(line)?.[1]);
    if (version > VERSION) throw fail(`the rules are in version ${version}`, 'Upgrade Ebro');
    if (line === '' || version > 0) return [];
    const tagOf = (tag = ''): number => {
      const number = tags.get(tag);
      if (number === undefined) throw fail(`the model has no tag "${tag}"`, 'Use one of its tags');
      return number;
    };
    return [{ ...parse(line.split(/\s+/), { fail, tagOf }), line }];
  });
}

export function parseLexical(file: TextFile, inventory: TagInventory): Written<LexicalRule>[] {
  const isTest = (name = ''): name is TestName => Object.hasOwn(TESTS, name);
  return parseLines(file, inventory, (fields, { fail, tagOf }) => {
    const isConditional = /^f/.test(fields.at(2) ?? '') && isTest(fields[2].slice(1));
    const [text, name, ...rest] = fields.slice(Number(isConditional));
    const test = isConditional ? name.slice(1) : name;
    if (!isTest(test)) throw fail(`the rule has none of ${Object.keys(TESTS).join(', ')}`);
    const to = tagOf(rest.at(Number(hasLength(test))));
    return { from: isConditional ? tagOf(fields[0]) : undefined, to, test, text };
  });
}

export function parseContextual(
  file: TextFile,
  inventory: TagInventory,
  vocabulary: Vocabulary,
): Written<ContextualRule>[] {
  return parseLines(file, inventory, ([from, to, name = '', ...names], { fail, tagOf }) => {
    const template = TEMPLATES.findIndex(([known]) => known === name);
    if (template < 0) throw fail(`there is no template "${name}"`);
    const slots = SLOTS[template];
    if (names.length !== slots.length) throw fail(`${name} takes ${slots.length} of tags or words`);
    const values = names.map((value, s) => {
      if (value === BOUNDARY_NAME) return BOUNDARY;
      return slots[s].of === 'words' ? vocabulary.add(spell(value)) : tagOf(value);
    });
    return { from: tagOf(from), to: tagOf(to), template, values };
  });
}
