import * as z from 'zod';
import type { TextFile } from '@ebro/core';
import { parseYaml } from '@ebro/core/yaml';
import { permutationOf, type Rule } from './rules.ts';
import { tagNumber, UNIVERSAL_TAGS } from './tags.ts';

const VERSION = 1;
const MAX_PATTERN_LENGTH = 16;
const MAX_RULES = 200_000;

/** The rule, or what is wrong with it. */
function parseRule(text: string): Rule | string {
  const sides = text.split(/->|→/).map((side) => side.toUpperCase().match(/[^\s,]+/g) ?? []);
  if (sides.length !== 2) return 'expected a rule such as "NOUN ADJ -> ADJ NOUN"';
  const [pattern, result] = sides;
  if (pattern.length < 2 || pattern.length > MAX_PATTERN_LENGTH) {
    return `a pattern has 2 to ${MAX_PATTERN_LENGTH} tags`;
  }
  const unknown = pattern.find((tag) => tagNumber(tag) === 0);
  if (unknown) return `"${unknown}" is not one of ${UNIVERSAL_TAGS.join(' ')}`;
  const numbered = result.every((item) => /^\d+$/.test(item));
  const permutation = numbered ? result.map(Number) : permutationOf(pattern, result);
  if (result.length !== pattern.length || !pattern.every((_, at) => permutation.includes(at))) {
    return `after the arrow come the same tags, or each position from 0 to ${pattern.length - 1}`;
  }
  return { pattern, permutation };
}

const parsedRule = z.custom<Rule>((rule) => typeof rule !== 'string', {
  error: ({ input }) => String(input),
});

export const ruleFileSchema = z.strictObject({
  version: z
    .int()
    .min(1)
    .max(VERSION, `the file is newer than version ${VERSION}, so upgrade Ebro`)
    .default(VERSION),
  rules: z.array(z.string().transform(parseRule).pipe(parsedRule)).max(MAX_RULES),
});

export function parseRules(file: TextFile): Rule[] {
  return parseYaml(file, ruleFileSchema).rules;
}

/** Tags where they say enough, and positions where a repeated tag's words change order. */
function formatRule({ pattern, permutation }: Rule): string {
  const tags = permutation.map((place) => pattern[place]);
  const plain = permutationOf(pattern, tags).every((place, at) => place === permutation[at]);
  return `${pattern.join(' ')} -> ${(plain ? tags : permutation).join(' ')}`;
}

export function formatRules(rules: readonly Rule[]): string {
  const list = rules.map((rule) => `\n  - ${formatRule(rule)}`).join('');
  return `version: ${VERSION}\nrules:${list || ' []'}\n`;
}
