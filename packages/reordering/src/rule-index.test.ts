import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RULE_SETS, RuleIndex, type Rule } from './index.ts';

function naive(rules: readonly Rule[], tags: string[], order = [...tags.keys()]) {
  for (const { pattern, permutation } of rules.toSorted(
    (a, b) => b.pattern.length - a.pattern.length,
  )) {
    for (let at = 0; at + pattern.length <= order.length; at++) {
      if (!pattern.every((tag, k) => tags[order[at + k]] === tag)) continue;
      order.splice(at, pattern.length, ...permutation.map((k) => order[at + k]));
    }
  }
  return order;
}

const tag = fc.constantFrom('NOUN', 'ADJ', 'ADV');
const rule = fc
  .array(tag, { minLength: 2, maxLength: 5 })
  .chain((pattern) =>
    fc
      .shuffledSubarray([...pattern.keys()], { minLength: pattern.length })
      .map((permutation) => ({ pattern, permutation })),
  );
const rules = fc.array(rule, { maxLength: 60, size: 'max' });
const tags = fc.array(tag, { maxLength: 30, size: 'max' });
const crego = RULE_SETS.get('crego') ?? [];

describe('RuleIndex', () => {
  it('equals the rules applied one after another', () => {
    const property = fc.property(rules, tags, (set, sentence) => {
      expect(new RuleIndex(set).order(sentence)).toEqual(naive(set, sentence));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('equals them for the published set', () => {
    const index = new RuleIndex(crego);
    const anyTag = fc.constantFrom('NOUN', 'ADJ', 'ADV', 'CCONJ', 'VERB', 'PRON', 'unknown');
    const property = fc.property(fc.array(anyTag, { maxLength: 40, size: 'max' }), (sentence) => {
      expect(index.order(sentence)).toEqual(naive(crego, sentence));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('gives a permutation when it repeats, whatever cycles the rules have', () => {
    const property = fc.property(rules, tags, (set, sentence) => {
      const order = new RuleIndex(set).order(sentence, true);
      expect(order.toSorted((a, b) => a - b)).toEqual([...sentence.keys()]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('repeats until nothing changes', () => {
    const index = new RuleIndex(RULE_SETS.get('one') ?? []);
    const sentence = ['NOUN', 'NOUN', 'NOUN', 'ADJ'];
    expect(index.order(sentence)).toEqual([0, 1, 3, 2]);
    expect(index.order(sentence, true)).toEqual([3, 0, 1, 2]);
  });

  it('does not undo a swap of equal tags when it repeats', () => {
    expect(new RuleIndex(crego).order(['ADJ', 'ADJ'], true)).toEqual([1, 0]);
  });

  it('reads CONJ as CCONJ', () => {
    const index = new RuleIndex(crego);
    expect(index.order(['NOUN', 'CONJ', 'NOUN', 'ADJ'])).toEqual([3, 0, 1, 2]);
  });
});
