import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, '../../../node_modules/.cache/ebro');

export function cachePath(name: string): string {
  return join(FOLDER, name);
}

/** Atomic, since several scripts may run at once. */
export function writeCache(name: string, data: string | Uint8Array): void {
  mkdirSync(FOLDER, { recursive: true });
  const temporary = cachePath(`${name}.${process.pid}`);
  writeFileSync(temporary, data);
  renameSync(temporary, cachePath(name));
}
