import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Manifest {
  name: string;
  version: string;
  license: string;
  type?: string;
  files: string[];
  exports?: unknown;
  imports?: unknown;
  dependencies?: Record<string, string>;
}

export interface Package {
  folder: string;
  manifest: Manifest;
}

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function readPackage(folder: string): Package {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
  return { folder, manifest };
}

export function publicPackages(): Package[] {
  const entries = readdirSync(join(ROOT, 'packages'), { withFileTypes: true });
  const folders = entries.filter((one) => one.isDirectory()).map(({ name }) => `packages/${name}`);
  return [...folders, 'apps/cli'].map((folder) => readPackage(join(ROOT, folder)));
}

/** The name that `pack` gives a package's file. */
export function tarballName({ name, version }: Manifest): string {
  return `${name.replace('@', '').replace('/', '-')}-${version}.tgz`;
}
