import { definePlugin, type Plugin, type Sentence } from '@ebro/core';
import { scoreAnnotation, type AnnotationScores } from './annotation-scores.ts';
import {
  evaluateAnnotation,
  type AnnotationEvaluation,
  type EvaluationOptions,
} from './evaluate.ts';

export interface Scorer {
  /** Goes last in a pipeline, and changes nothing. */
  plugin: Plugin;
  /** Call these once the whole gold text has gone through the pipeline, in order. */
  scores(): AnnotationScores;
  evaluation(options?: EvaluationOptions): AnnotationEvaluation;
}

/** A stage that scores whatever the stages before it make of the gold text. */
export function createScorer(gold: readonly Sentence[]): Scorer {
  const seen: Sentence[] = [];
  const plugin = definePlugin({
    name: 'scorer',
    requires: ['words'],
    provides: [],
    load: () =>
      Promise.resolve({
        process(passages) {
          for (const { sentences } of passages) for (const one of sentences) seen.push(one);
        },
      }),
  });
  return {
    plugin,
    scores: () => scoreAnnotation(gold, seen),
    evaluation: (options) =>
      evaluateAnnotation({ name: 'gold', items: gold }, [{ name: 'system', items: seen }], options),
  };
}
