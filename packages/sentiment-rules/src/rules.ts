import { definePlugin, EbroError, type Opinion, type Sentence } from '@ebro/core';
import { compile, type Grammar } from './compile.ts';
import { Composition, reweigh } from './composition.ts';
import { Ledger } from './ledger.ts';
import { Repetitions } from './repetitions.ts';
import { readRuleSet, ruleOptions } from './rule-set.ts';
import { scan } from './triggers.ts';

/** An operation may look at every word of its sentence, so a sentence's length is bounded. */
const MAX_SENTENCE_WORDS = 5000;

function judge(
  grammar: Grammar,
  sentence: Sentence,
  explain: boolean,
  repetitions: Repetitions,
): Opinion {
  if (sentence.words.length > MAX_SENTENCE_WORDS) {
    const reason = `a sentence has ${sentence.words.length} words, over ${MAX_SENTENCE_WORDS}`;
    throw new EbroError('limit', reason, 'Split it, or pass it as raw text');
  }
  const polar = sentence.words.some(({ polarity }) => polarity?.value);
  const scanned = scan(grammar, sentence, polar);
  if (!polar && scanned.candidates.length === 0 && !explain) return { raw: 0 };
  const ledger = new Ledger(sentence, explain);
  new Composition(scanned, ledger).run(scanned.candidates);
  reweigh(ledger, grammar.weights, repetitions);
  return ledger.close();
}

/** Scores each sentence by composing its words' polarity up the dependency tree. */
export const rules = definePlugin({
  name: 'rules',
  requires: ['upos', 'tree', 'polarity'],
  provides: ['opinion'],
  options: ruleOptions,
  async load(context) {
    const grammar = compile(await readRuleSet(context, context.options));
    const { explain } = context.options;
    return {
      process(passages) {
        for (const { sentences } of passages) {
          const repetitions = new Repetitions();
          for (const sentence of sentences) {
            sentence.opinion = judge(grammar, sentence, explain, repetitions);
            repetitions.advance(sentence.words.length);
          }
        }
      },
    };
  },
});
