import { LAYERS, memoize, type Model, type TrainingJob } from '@ebro/core';
import { scoreTagger, taggedCorpus, type TaggedCorpus } from '@ebro/lexica';
import * as z from 'zod';
import { contextualProblem, layOut, type Strip } from './contextual.ts';
import { learnRules } from './learner.ts';
import { lexicalProblem, type UnknownWord } from './lexical.ts';
import { NAME, START_KINDS, startKind, unknownWord, type BrillConfig } from './model.ts';
import { formatContextual, formatLexical, HEADER, spell, VERSION, Vocabulary } from './notation.ts';
import { createStage } from './stage.ts';

export const trainingOptions = z.strictObject({
  column: z.enum(['upos', 'xpos']).optional(),
  /** The tagset of the `xpos` column, for the model's record. */
  tagset: z.string().optional(),
  /** A rule is kept if it mends at least this many more tags than it breaks. */
  lexicalScore: z.int().positive().default(3),
  contextualScore: z.int().positive().default(3),
});

export type TrainingOptions = z.infer<typeof trainingOptions>;

interface Rehearsal {
  strip: Strip;
  gold: Int16Array;
  vocabulary: Vocabulary;
  unknown: (UnknownWord & { at: number })[];
}

/**
 * The corpus as the tagger would first see new text. Brill set half the corpus aside to meet
 * unknown words; here the words seen once play them, and the whole corpus serves both learners.
 */
function rehearse({ sentences, counts }: TaggedCorpus): Rehearsal {
  const strip = layOut(sentences.map(({ length }) => length));
  const gold = strip.tags.slice();
  const vocabulary = new Vocabulary();
  const unknown: Rehearsal['unknown'] = [];
  const typeOf = memoize((form) => {
    const entry = counts.get(form);
    const isRare = entry.length <= 1 && (entry.at(0)?.count ?? 1) === 1;
    return {
      word: vocabulary.add(spell(form)),
      allowed: isRare ? undefined : entry.map((e) => e.tag),
    };
  }, Infinity);
  sentences.forEach((words, sentence) => {
    words.forEach(({ form, tag }, index) => {
      const at = strip.starts[sentence] + index;
      const { word, allowed } = typeOf(form);
      gold[at] = tag;
      strip.words[at] = word;
      strip.allowed[at] = allowed;
      if (allowed) strip.tags[at] = allowed[0];
      else unknown.push({ ...unknownWord(words, index), at });
    });
  });
  return { strip, gold, vocabulary, unknown };
}

function commonest(tags: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).at(0)?.[0];
}

export function trainBrill(job: TrainingJob<TrainingOptions>): Promise<Model> {
  const { column, tagset, lexicalScore, contextualScore } = job.options;
  const corpus = taggedCorpus(job.train, column);
  const { inventory, counts } = corpus;
  const { strip, gold, vocabulary, unknown } = rehearse(corpus);
  const goldOf = (words: typeof unknown): number[] => words.map(({ at }) => gold[at]);
  const startTags = Array.from({ length: START_KINDS }, (_, kind) => {
    const alike = unknown.filter(({ form }) => startKind(form) === kind);
    return commonest(goldOf(alike.length > 0 ? alike : unknown)) ?? 0;
  });

  const guesses = Int16Array.from(unknown, ({ form }) => startTags[startKind(form)]);
  const spelling = lexicalProblem(unknown, guesses, Int16Array.from(goldOf(unknown)), counts.forms);
  job.onProgress?.({ done: 0, total: 2, note: 'lexical rules' });
  const lexicalRules = Array.from(learnRules(spelling, lexicalScore), ({ group, key, to, score }) =>
    formatLexical({ ...spelling.decode(group, key), to }, score, inventory),
  );
  unknown.forEach(({ at }, i) => (strip.tags[at] = guesses[i]));

  job.onProgress?.({ done: 1, total: 2, note: 'contextual rules' });
  const context = contextualProblem(strip, gold, inventory.names.length, vocabulary.words.length);
  const contextualRules = Array.from(learnRules(context, contextualScore), ({ group, key, to }) =>
    formatContextual({ ...context.decode(group, key), to }, inventory, vocabulary),
  );

  const config: BrillConfig = {
    column,
    tags: [...inventory.names],
    startTags,
    lexicalRules: [HEADER, ...lexicalRules, ''].join('\n'),
    contextualRules: [HEADER, ...contextualRules, ''].join('\n'),
  };
  const info = { plugin: NAME, version: VERSION, tagset: column === 'xpos' ? tagset : 'ud' };
  const model = { info, config, tensors: counts.tensors };
  const scores =
    job.dev && scoreTagger(createStage(model, {}, new Set(LAYERS)), inventory, job.dev);
  return Promise.resolve({ ...model, info: { ...info, scores } });
}
