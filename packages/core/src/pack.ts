import { EbroError } from './errors.ts';

export interface Terms {
  /** An SPDX expression for the pack's models. */
  licence: string;
  /** Set when not everyone may use the pack, such as `not for commercial use`. */
  restriction?: string;
  /** What the models learned from, each with its credit and terms. */
  sources: readonly string[];
}

/** A language as data: files with conventional names, which plugins look up. */
export interface Pack {
  /** What `--lang` and results call it. */
  id: string;
  name: string;
  /** Packs whose files this one inherits. */
  extends?: readonly Pack[];
  files: readonly string[];
  locate(file: string): URL;
  terms: Terms;
}

const MAX_PACK_DEPTH = 16;

/** The pack and its ancestors, each once, every pack after those that it extends. */
export function lineage(pack: Pack): Pack[] {
  const seen = new Set<Pack>();
  const visit = (current: Pack, depth: number): void => {
    if (depth > MAX_PACK_DEPTH) {
      const reason = `pack "${pack.id}" nests more than ${MAX_PACK_DEPTH} deep`;
      throw new EbroError('limit', reason, 'Look for a cycle in "extends"');
    }
    if (seen.has(current)) return;
    for (const parent of current.extends ?? []) visit(parent, depth + 1);
    seen.add(current);
  };
  visit(pack, 0);
  return [...seen];
}

/** Every copy of a file in the pack's lineage, the pack's own last. */
export function locateAll(pack: Pack | undefined, file: string): { pack: Pack; url: URL }[] {
  return (pack ? lineage(pack) : [])
    .filter(({ files }) => files.includes(file))
    .map((owner) => ({ pack: owner, url: owner.locate(file) }));
}

/** The pack's own copy of a file, or else the nearest inherited one. */
export function locate(pack: Pack | undefined, file: string): URL | undefined {
  return locateAll(pack, file).at(-1)?.url;
}
