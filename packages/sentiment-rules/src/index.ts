export { runExamples, type ExampleFailure, type ExampleReport } from './examples.ts';
export { rules } from './rules.ts';
export { verdict } from './verdict.ts';
