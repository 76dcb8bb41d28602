export { runCell, type CellResult, type Clock } from './cell.ts';
export { planStudy, type Plan } from './plan.ts';
export { learningCurves, studyReport } from './report.ts';
export { runStudy, type CellStore, type RunOptions } from './run.ts';
export { foldSplits, type Split } from './splits.ts';
export { LEXICA, type Bank, type Study, type Tagger } from './study.ts';
export type { StudyResult } from './summary.ts';
