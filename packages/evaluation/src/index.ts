export { scoreAnnotation, type AnnotationScores } from './annotation-scores.ts';
export { scoreLabels, type LabelScores } from './label-scores.ts';
export { scoreSwitching, type SwitchingOptions, type SwitchingScores } from './switching.ts';
export { COLUMNS, type Column } from './columns.ts';
export { createScorer, type Scorer } from './scorer.ts';
export {
  evaluateAnnotation,
  evaluateLabels,
  type AnnotationEvaluation,
  type LabelEvaluation,
  type Named,
} from './evaluate.ts';
export { annotationReport, labelReport } from './reports.ts';
export { ratesOf, type Counters, type Rates } from './counters.ts';
