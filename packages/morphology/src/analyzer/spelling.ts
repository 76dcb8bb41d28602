// Two-level rules: each relates one lexical symbol to its surface letters, and all apply at once.
import { messageOf } from '@ebro/core';
import type { Description, Fail } from './schema.ts';

interface Rule {
  surface: string;
  /** Sticky; matches at the symbol's place in the lexical string. */
  context: RegExp;
  /** Matches at the end of what precedes the symbol. */
  left: RegExp;
}

export interface Spelling {
  /** What a lexical symbol may be on the surface, anywhere or after a word's known beginning. */
  surfacesOf(symbol: string, beginning?: string): string[];
  spell(lexical: string): string;
}

const RULE = /^(.+?)\s+<=>\s+(\S*?)\s*_\s*(\S*)$/;
const PAIR = /^(.):(.+)$/;

/** Expands `{Name}`, in which a set may use the sets before it. */
export function createPatternCompiler(
  { sets }: Description,
  fail: Fail,
): (source: string, flags: string, path: readonly PropertyKey[]) => RegExp {
  const expanded = new Map<string, string>();
  const expand = (source: string, path: readonly PropertyKey[]): string =>
    source.normalize('NFC').replace(/\{([A-Za-z]+)\}/g, (_, name: string) => {
      const set = expanded.get(name);
      if (set === undefined) throw fail(path, `there is no set "${name}"`);
      return `(?:${set})`;
    });
  for (const [name, set] of Object.entries(sets)) expanded.set(name, expand(set, ['sets', name]));
  return (source, flags, path) => {
    const pattern = expand(source, path);
    try {
      return new RegExp(pattern, flags);
    } catch (error) {
      throw fail(path, messageOf(error));
    }
  };
}

export function compileSpelling(description: Description, fail: Fail): Spelling {
  const compile = createPatternCompiler(description, fail);
  const parsePair = (text: string, path: readonly PropertyKey[]): [string, string] => {
    const pair = PAIR.exec(text);
    if (!pair) throw fail(path, `"${text}" is not a pair such as c:qu`);
    return [pair[1], pair[2] === '0' ? '' : pair[2]];
  };
  const defaults = new Map(description.defaults.map((pair) => parsePair(pair, ['defaults'])));
  const rules = new Map<string, Rule[]>();
  description.rules.forEach((text, index) => {
    const path = ['rules', index];
    const parts = RULE.exec(text.normalize('NFC'));
    if (!parts) throw fail(path, 'expected a rule such as "c:qu <=> left _ right"');
    const context = compile(`.(?=${parts[3]})(?<=(?:${parts[2]}).)`, 'y', path);
    const left = compile(`(?:${parts[2]})$`, '', path);
    for (const [symbol, surface] of parts[1].split(/\s+/).map((pair) => parsePair(pair, path))) {
      rules.set(symbol, [...(rules.get(symbol) ?? []), { surface, context, left }]);
    }
  });

  // Where two rules claim a symbol, the earlier one wins.
  const realize = (lexical: string, at: number): string => {
    const symbol = lexical[at];
    for (const { surface, context } of rules.get(symbol) ?? []) {
      context.lastIndex = at;
      if (context.test(lexical)) return surface;
    }
    return defaults.get(symbol) ?? symbol;
  };
  return {
    surfacesOf: (symbol, beginning) => [
      defaults.get(symbol) ?? symbol,
      ...(rules.get(symbol) ?? [])
        .filter(({ left }) => beginning === undefined || left.test(beginning))
        .map(({ surface }) => surface),
    ],
    spell(lexical) {
      let surface = '';
      for (let at = 0; at < lexical.length; at++) surface += realize(lexical, at);
      return surface;
    },
  };
}
