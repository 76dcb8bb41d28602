import * as z from 'zod';
import {
  createRandom,
  definePlugin,
  EbroError,
  readTextFile,
  shuffled,
  type Host,
  type Sentence,
  type Stage,
} from '@ebro/core';
import { parseRules } from './rule-file.ts';
import { RuleIndex } from './rule-index.ts';
import { RULE_SETS, type Rule } from './rules.ts';

async function readRules(host: Host, order: string): Promise<readonly Rule[]> {
  try {
    return RULE_SETS.get(order) ?? parseRules(await readTextFile(host, order));
  } catch (error) {
    if (!(error instanceof EbroError) || error.code !== 'file') throw error;
    throw new EbroError(
      'file',
      error.reason,
      'Name crego, one, random or a rule file',
      error.place,
    );
  }
}

function ordering(orderOf: (sentence: Sentence) => number[]): Stage['process'] {
  return (passages) => {
    for (const { sentences } of passages) {
      for (const sentence of sentences) sentence.order = orderOf(sentence);
    }
  };
}

/** Seeded by the words too, so that a sentence's order does not depend on what came before it. */
function randomOrder({ words }: Sentence, seed: number): number[] {
  return shuffled(words.keys(), createRandom(seed, words.map(({ form }) => form).join(' ')));
}

export const reordering = definePlugin({
  name: 'reordering',
  requires: ['words'],
  provides: ['order'],
  options: z.strictObject({
    order: z.string().min(1).default('crego'),
    repeat: z.boolean().default(false),
    seed: z.int().default(1),
  }),
  async load({ host, options: { order, repeat, seed } }) {
    if (order === 'random') return { process: ordering((sentence) => randomOrder(sentence, seed)) };
    const index = new RuleIndex(await readRules(host, order));
    const tagsOf = ({ words }: Sentence): (string | undefined)[] => words.map(({ upos }) => upos);
    return {
      requires: ['upos'],
      process: ordering((sentence) => index.order(tagsOf(sentence), repeat)),
    };
  },
});
