export { UNDETERMINED } from '@ebro/language-id';
export type { Analyzer } from './analyzer.ts';
export { builtInPlugin, isBuiltIn, type BuiltInName } from './built-in.ts';
export { load } from './load.ts';
export type { Detector, Multilingual } from './multilingual.ts';
export type { Options } from './options.ts';
