// Builds the command when npm installs from git or in a clone, having fetched only the root's
// tools. npm runs this again to pack or link the result, and pnpm after each install: both pass.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';

// pnpm would obey these settings of the outer npm; `force` fetches every platform's binaries.
const OUTER = /^npm_config_(force|global|location|prefix|omit|production)$/i;

const isPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');
const isNpmTree = existsSync('node_modules/.package-lock.json');

if (!isPnpm && (isNpmTree || !existsSync('dist/ebro.js'))) {
  // Left there, npm's copy of pnpm would be moved away while it runs.
  if (isNpmTree) rmSync('node_modules', { recursive: true });
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER.test(name));
  const env = { ...Object.fromEntries(inherited), EBRO_SKIP_TYPES: '1' };
  const { status } = spawnSync('npm run setup', { env, shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
