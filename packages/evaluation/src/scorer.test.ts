import { bareSentence, createPipeline, createSentence } from '@ebro/core';
import { expect, test } from 'vitest';
import { createScorer } from './scorer.ts';

const nouns = {
  name: 'nouns',
  requires: ['words'],
  provides: ['upos'],
  load: async () => ({
    process(passages) {
      for (const { words } of passages.flatMap(({ sentences }) => sentences)) {
        for (const word of words) word.upos = 'NOUN';
      }
    },
  }),
};

test('scores what the stages before it write, over several batches', async () => {
  const gold = [createSentence(['el', 'río']), createSentence(['agua', 'dulce'])];
  const tags = ['DET', 'NOUN', 'NOUN', 'ADJ'];
  for (const word of gold.flatMap(({ words }) => words)) word.upos = tags.shift();
  const scorer = createScorer(gold);
  const pipeline = await createPipeline([nouns, scorer.plugin], { given: ['tokens', 'words'] });
  for (const sentence of gold) pipeline.annotate([bareSentence(sentence)]);
  expect(scorer.scores()).toMatchObject({ words: 100, upos: 50 });
  const [{ counters }] = scorer.evaluation({ train: gold.slice(0, 1) }).systems;
  expect(counters).toMatchObject({ 'OOV+': 1, 'OOV-': 1, 'NAF+': 1, 'NAF-': 1 });
});
