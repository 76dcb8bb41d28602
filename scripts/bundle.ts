// Builds dist/, the runner with all that it needs. It has the layout of an installed tree, so data
// files, workers and other people's plugins find `@ebro/…` by Node's own rules.
import { cpSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'tsdown';
import { bundling } from './bundling.ts';
import { publicPackages, ROOT, type Package } from './workspace.ts';

const BUNDLE = join(ROOT, 'dist');
const MODULES = join(BUNDLE, 'node_modules');
const CODE = /^(!|(src|dist|bin)$)/;

function copy(from: string, to: string, files: string[]): void {
  for (const file of files) cpSync(join(from, file), join(to, file), { recursive: true });
}

/** Each output's name with its source, from the conditions of `exports` or `imports`. */
function entriesOf(target: unknown, owner: Package): [string, string][] {
  if (typeof target !== 'object' || target === null) return [];
  const conditions = target as Record<string, string>;
  if (!('ebro-source' in conditions)) {
    const forNode = Object.entries(conditions).filter(([key]) => key !== 'browser');
    return forNode.flatMap(([, inner]) => entriesOf(inner, owner));
  }
  const output = owner.manifest.name + conditions.default.slice('.'.length, -'.js'.length);
  return [[output, join(owner.folder, conditions['ebro-source'])]];
}

/** Everything of a package but its compiled code. */
function install({ folder, manifest }: Package): void {
  const { name, version, license, type, exports, imports, files } = manifest;
  const text = JSON.stringify(
    { name, version, license, type, exports, imports },
    (key, value: unknown) => (key === 'ebro-source' || key === 'browser' ? undefined : value),
    2,
  );
  const data = files.filter((file) => !CODE.test(file));
  copy(folder, join(MODULES, name), ['LICENSE', ...data]);
  writeFileSync(join(MODULES, name, 'package.json'), text);
}

const packages = publicPackages();
const entries = packages.flatMap((owner) => {
  return entriesOf([owner.manifest.exports, owner.manifest.imports], owner);
});

rmSync(BUNDLE, { recursive: true, force: true });
mkdirSync(MODULES, { recursive: true });
await build({
  ...bundling(/^(@ebro\/lang-|piscina$)/),
  config: false,
  cwd: ROOT,
  entry: Object.fromEntries(entries),
  outDir: MODULES,
  outputOptions: { chunkFileNames: '@ebro/cli/dist/[name]-[hash].js' },
});
packages.forEach(install);

const piscina = realpathSync(join(ROOT, 'apps/cli/node_modules/piscina'));
copy(piscina, join(MODULES, 'piscina'), ['LICENSE', 'package.json', 'dist']);
copy(join(ROOT, 'apps/cli/bin'), BUNDLE, ['ebro.js']);
writeFileSync(join(BUNDLE, 'package.json'), '{ "type": "module" }\n');
