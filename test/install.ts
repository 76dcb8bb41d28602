import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { readPackage, ROOT, tarballName, type Package } from '../scripts/workspace.ts';

// npm and vitest tell their children where the checkout is.
const INHERITED = /^(npm_|NODE_PATH$|NODE_OPTIONS$)/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !INHERITED.test(key)));

export function run(cwd: string, command: string, ...parameters: string[]) {
  return spawnSync(command, parameters, { cwd, env, encoding: 'utf8' });
}

/** The command's output, provided that it succeeds. */
export function outputOf(cwd: string, command: string, ...parameters: string[]): string {
  const { status, stdout, stderr, error } = run(cwd, command, ...parameters);
  if (status !== 0) throw new Error(`${command} failed: ${error ?? stderr + stdout}`);
  return stdout;
}

function dependency({ folder }: Package, name: string): Package {
  const places = createRequire(join(folder, 'package.json')).resolve.paths(name + '/') ?? [];
  const found = places.map((place) => join(place, name)).find(existsSync);
  if (!found) throw new Error(`${name} is not installed for ${folder}`);
  return readPackage(realpathSync(found));
}

/** The packages with all that their manifests depend on. */
function withDependencies(packages: Package[]): Package[] {
  const all = new Map(packages.map((one) => [one.folder, one]));
  for (const owner of all.values()) {
    for (const name of Object.keys(owner.manifest.dependencies ?? {})) {
      const needed = dependency(owner, name);
      all.set(needed.folder, needed);
    }
  }
  return [...all.values()];
}

export function packTarballs(store: string): void {
  outputOf(ROOT, 'npm', 'run', 'tarballs', '--', '--pack-destination', store);
}

/** Other people's packages are archived as they are installed here, so no registry is needed. */
function override(store: string, { folder, manifest }: Package): [string, string] {
  const archive = join(store, tarballName(manifest).replace(/tgz$/, 'tar'));
  if (!existsSync(archive)) {
    // pnpm keeps equal files as hard links, which tar would preserve and npm would skip.
    const copy = mkdtempSync(join(store, 'copy-'));
    cpSync(folder, join(copy, 'package'), { recursive: true });
    outputOf(copy, 'tar', '-cf', archive, 'package');
  }
  return [`${manifest.name}@${manifest.version}`, `file:${archive}`];
}

/** A new project that has installed the tarballs, with no network and no scripts. */
export function installTarballs(store: string, tarballs: string[], overrides = {}): string {
  const project = mkdtempSync(join(store, 'project-'));
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', overrides }));
  const flags = ['--offline', '--ignore-scripts', '--no-audit', '--cache', join(store, 'cache')];
  outputOf(project, 'npm', 'install', ...flags, ...tarballs);
  return project;
}

export function installPackages(store: string, packages: Package[]): string {
  const isOurs = ({ manifest }: Package) => manifest.name.startsWith('@ebro/');
  const all = withDependencies(packages);
  const tarballs = all.filter(isOurs).map(({ manifest }) => join(store, tarballName(manifest)));
  const overrides = all.filter((one) => !isOurs(one)).map((one) => override(store, one));
  return installTarballs(store, tarballs, Object.fromEntries(overrides));
}
