import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const inside = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...['docs', 'docs/papers'].flatMap(inside).filter((name) => name.endsWith('.md')),
  ...['packages', 'apps', 'examples'].flatMap(inside).map((folder) => `${folder}/README.md`),
]
  .filter((page) => existsSync(join(ROOT, page)))
  .map((page) => [page, readFileSync(join(ROOT, page), 'utf8')]);

const EXAMPLES = PAGES.flatMap(([page, text]) =>
  [...text.matchAll(/^```js\n(.*?)^```/gms)].map(([, code], index) => [page, index + 1, code]),
);

// The benchmarks depend on every library, so any import resolves from their folder.
test.each(EXAMPLES)('%s: example %d runs', (page, _number, input) => {
  const folder = page.startsWith('apps/') ? dirname(page) : 'apps/bench';
  const options = { input, cwd: join(ROOT, folder), encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test("the README's commands print what it shows", () => {
  const [, readme] = PAGES[0];
  const sessions = [...readme.matchAll(/^\$ ebro (.*)\n((?:(?!\$ |```).*\n)*)/gm)];
  expect(sessions).toHaveLength(2);
  for (const [, command, shown] of sessions) {
    const words = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    const options = { cwd: ROOT, encoding: 'utf8' };
    const { stdout } = spawnSync(process.execPath, ['apps/cli/bin/ebro.js', ...words], options);
    expect(stdout).toContain(shown.replace(/…\n*$/, '').trim());
  }
});

test('every relative link leads to a file', () => {
  const broken = PAGES.flatMap(([page, text]) =>
    [...text.replace(/```.*?```/gs, '').matchAll(/\]\((?!https?:)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(ROOT, dirname(page), target)))
      .map(([, target]) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});
