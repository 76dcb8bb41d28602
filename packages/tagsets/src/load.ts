import { EbroError, readTextFile, type Host, type TextFile } from '@ebro/core';
import { host as defaultHost } from '@ebro/core/host';
import type { Tagset } from './tagset.ts';

export const TAGSETS: readonly string[] = ['ud', 'eagles', 'penn', 'crater', 'galena', 'cuban'];

function readDefinition(source: string | URL, host: Host): Promise<TextFile> {
  if (source instanceof URL || /[./\\]/.test(source)) return readTextFile(host, source);
  const name = source.toLowerCase();
  if (TAGSETS.includes(name)) {
    return readTextFile(host, new URL(`../data/${name}.yaml`, import.meta.url));
  }
  const remedy = `Name one of ${TAGSETS.join(', ')}, or a YAML file`;
  throw new EbroError('option', `there is no tagset ${JSON.stringify(source)}`, remedy);
}

/** One of `TAGSETS`, or the path or URL of a tagset's YAML file. */
export async function loadTagset(source: string | URL, host: Host = defaultHost): Promise<Tagset> {
  const file = await readDefinition(source, host);
  const { parseTagset } = await import('./parse.ts');
  return parseTagset(file);
}
