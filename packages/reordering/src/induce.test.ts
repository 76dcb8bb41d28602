import { describe, expect, it } from 'vitest';
import { createSentence } from '@ebro/core';
import { formatRules, induceRules, parseRules, RULE_SETS, type InductionOptions } from './index.ts';

function tagged(lines: string[]) {
  return lines.map((line) => {
    const sentence = createSentence(line.split(' '));
    for (const word of sentence.words) word.upos = word.form;
    return sentence;
  });
}

function induce(text: string[], toward: string[], options: InductionOptions = {}) {
  const lenient = { maxPercentile: 100, maxGap: 100, ...options };
  return formatRules(induceRules(tagged(text), tagged(toward), lenient)).match(/(?<=- ).*/g) ?? [];
}

describe('induceRules', () => {
  it("takes the other language's commonest order, longest first", () => {
    expect(induce(['DET NOUN ADJ'], ['DET ADJ NOUN', 'DET NOUN'])).toEqual([
      'DET NOUN ADJ -> DET ADJ NOUN',
      'NOUN ADJ -> ADJ NOUN',
    ]);
  });

  it('makes no rule when the same order is as common there', () => {
    expect(induce(['NOUN ADJ'], ['ADJ NOUN', 'NOUN ADJ'])).toEqual([]);
  });

  it('drops rare patterns, and pairs of unlike frequency', () => {
    const text = ['NOUN ADJ', 'NOUN ADJ', 'VERB PRON'];
    const toward = ['ADJ NOUN', 'PRON VERB', 'PRON VERB'];
    expect(induce(text, toward)).toHaveLength(2);
    expect(induce(text, toward, { maxPercentile: 48 })).toEqual(['NOUN ADJ -> ADJ NOUN']);
    expect(induce(text, toward, { maxGap: 40 })).toEqual([]);
  });

  it('fuses runs of verbs', () => {
    const pair = [['AUX VERB PRON'], ['PRON AUX AUX VERB']] as [string[], string[]];
    expect(induce(...pair)).toEqual(['VERB PRON -> PRON VERB']);
    expect(induce(...pair, { fuseVerbs: false })).toEqual([]);
  });

  it.each([
    ['left-to-right', 'NOUN NOUN ADJ -> ADJ NOUN NOUN'],
    ['right-to-left', 'NOUN NOUN ADJ -> 2 1 0'],
  ] as const)('resolves repeated tags %s', (repeats, rule) => {
    expect(induce(['NOUN NOUN ADJ'], ['ADJ NOUN NOUN'], { repeats })[0]).toBe(rule);
  });

  it('refuses empty or untagged text', () => {
    expect(() => induce([], ['NOUN'])).toThrow('the text to reorder is empty');
    expect(() => induce(['NOUN'], ['NN'])).toThrow('"NN" in the text to imitate');
  });
});

describe('rule files', () => {
  const parse = (text: string) => parseRules({ name: 'mine.yaml', text });

  it('read back as written', () => {
    const rules = RULE_SETS.get('crego') ?? [];
    expect(parse(formatRules(rules))).toEqual(rules);
    expect(parse(formatRules([]))).toEqual([]);
  });

  it.each(['NOUN ADJ -> 1 0', 'noun, adj → adj, noun '])('accept %s', (rule) => {
    expect(parse(`rules:\r\n\r\n  - ${rule}\r\n`)).toEqual(RULE_SETS.get('one'));
  });

  it.each([
    ['NOUN ADJ', 'expected a rule'],
    ['NOUN -> 0', '2 to 16 tags'],
    ['NOUN ADJJ -> 1 0', '"ADJJ" is not one of'],
    ['NOUN ADJ -> 2 1', 'from 0 to 1'],
    ['NOUN ADJ -> ADJ ADJ', 'the same tags'],
  ])('refuse %s by its line', (rule, reason) => {
    const text = `rules:\n  - ADJ ADV -> 1 0\n  - ${rule}\n`;
    expect(() => parse(text)).toThrow(new RegExp(`^mine.yaml:3: .*${reason}`));
  });

  it('refuse a newer version', () => {
    expect(() => parse('version: 2\nrules: []')).toThrow('upgrade Ebro');
  });
});
