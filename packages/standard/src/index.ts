export { builtInPlugin, isBuiltIn, type BuiltInName } from './built-in.ts';
export type { Options } from './options.ts';
