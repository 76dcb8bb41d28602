import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Node's arguments for the built command, or for its sources when EBRO_FROM_SOURCE is set. */
export const EBRO = [
  ...(process.env.EBRO_FROM_SOURCE
    ? ['--conditions=ebro-source', '--import', join(ROOT, 'node_modules/tsx/dist/loader.mjs')]
    : []),
  join(ROOT, 'apps/cli/bin/ebro.js'),
];

export function ebro(
  parameters: string[],
  options: { input?: string | Buffer; cwd?: string } = {},
) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...EBRO, ...parameters], {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

/** A folder with these files, outside the checkout, that lasts as long as the test. */
export function folder(files: Record<string, string | Uint8Array> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'ebro-'));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return {
    cwd,
    ebro: (...parameters: string[]) => ebro(parameters, { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
  };
}
