import type { Pack } from '@ebro/core';
import { loadAnalyzer, type Analyzer } from './analyzer.ts';
import { loadMultilingual, type Multilingual } from './multilingual.ts';
import type { Options } from './options.ts';

/** Loads one pack's pipeline, which then runs synchronously. */
export function load(pack: Pack, options?: Options): Promise<Analyzer>;
/** Detects each text's language among the packs, and loads a pack when it is first needed. */
export function load(packs: readonly Pack[], options?: Options): Promise<Multilingual>;
export function load(
  packs: Pack | readonly Pack[],
  options: Options = {},
): Promise<Analyzer | Multilingual> {
  return 'id' in packs ? loadAnalyzer(packs, options) : loadMultilingual(packs, options);
}
