export type { Analyzer } from './analyzer.ts';
export { builtInPlugin, isBuiltIn, type BuiltInName } from './built-in.ts';
export { load } from './load.ts';
export { UNDETERMINED, type Detector, type Multilingual } from './multilingual.ts';
export type { Options } from './options.ts';
