import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsdown';

// One config for every package: its entry points are the sources that its `exports` name.
const entry = readFileSync('package.json', 'utf8').match(/\.\/src\/[\w/-]+\.ts/g) ?? [];

export default defineConfig({
  cwd: process.cwd(),
  entry: [...new Set(entry)],
  platform: 'neutral',
  deps: { neverBundle: [/^node:/, /^@ebro\//], onlyBundle: [] },
  dts: !process.env.EBRO_SKIP_TYPES,
  logLevel: 'warn',
});
