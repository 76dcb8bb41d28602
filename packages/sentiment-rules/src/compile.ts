import { TermIndex } from '@ebro/lexica';
import {
  compileConditions,
  listsOf,
  type Listed,
  type ListNamer,
  type Test,
} from './conditions.ts';
import type { RuleSet } from './rule-set.ts';
import type { RuleSpec, WordList } from './schema.ts';
import { compileScope, type Scope } from './scopes.ts';

/** A compositional operation: trigger, levels, priority, scopes and transformation. */
export interface Rule extends Pick<RuleSpec, 'otherwise' | 'once' | 'through'> {
  id: string;
  /** The lists that its triggers come from. */
  lists: string[];
  when: Test;
  unless: Test;
  fence: Test | undefined;
  levels: number | 'root';
  priority: number;
  scopes: Scope[];
  silence: NonNullable<RuleSpec['silence']>;
  /** For a scope with this score and a trigger with this list value. */
  weightOf(score: number, listValue: number): number;
  shiftOf(score: number): number;
}

export interface Grammar {
  index: TermIndex<Listed>;
  /** The rules that each list can trigger. */
  byList: Map<string, Rule[]>;
  /** Rules that any word can trigger. */
  general: Rule[];
  weights: RuleSet['weights'];
}

function forSign(amount: RuleSpec['shift'], score: number): number {
  return (typeof amount === 'object' ? amount[score > 0 ? 'positive' : 'negative'] : amount) ?? 0;
}

function compileRule(id: string, spec: RuleSpec, nameList: ListNamer): Rule {
  const { when = [], unless = [], fence, weight, shift, scope = ['head'] } = spec;
  return {
    id,
    lists: [...new Set(when.flatMap((condition) => listsOf(condition, nameList)))],
    when: compileConditions(when, nameList),
    unless: compileConditions(unless, nameList),
    fence: fence && compileConditions(fence, nameList),
    levels: spec.levels ?? 1,
    priority: spec.priority ?? 0,
    scopes: scope.map(compileScope),
    silence: spec.silence ?? 'fired',
    otherwise: spec.otherwise,
    once: spec.once,
    through: spec.through,
    weightOf: (score, listValue) => (weight === 'list' ? listValue : forSign(weight, score)),
    shiftOf: (score) => forSign(shift, score),
  };
}

export function compile({ lists, rules, weights }: RuleSet): Grammar {
  const terms = [...lists].flatMap(([list, values]) =>
    Array.from(values, ([term, value]): Listed => ({ term, list, value })),
  );
  const inlineNames = new Map<WordList, string>();
  const nameList: ListNamer = (words) => {
    const known = inlineNames.get(words);
    if (known) return known;
    // No named list can clash with this, since commas separate names.
    const list = `,${inlineNames.size}`;
    inlineNames.set(words, list);
    for (const [term, value] of words) if (value !== false) terms.push({ term, list, value });
    return list;
  };
  const byList = new Map<string, Rule[]>();
  const general: Rule[] = [];
  for (const [id, spec] of rules) {
    if (spec.enabled === false) continue;
    const rule = compileRule(id, spec, nameList);
    if (spec.when?.some(({ list, words }) => !list && !words)) general.push(rule);
    else for (const list of rule.lists) byList.set(list, [...(byList.get(list) ?? []), rule]);
  }
  return { index: new TermIndex(terms), byList, general, weights };
}
