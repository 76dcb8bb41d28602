export { createConverter, type Converter } from './convert.ts';
export { loadTagset, TAGSETS } from './load.ts';
export { explainTag, mapTag, type Mapping } from './map.ts';
export { retag, type RetagOptions } from './retag.ts';
export type { DecodedTag, Meaning, Tagset } from './tagset.ts';
