// `npm run bench -- NAME [ARGUMENT…]` calls `run` in NAME.ts: `recipes/neural es`, `speed`.
import { readdirSync, readFileSync } from 'node:fs';

interface Script {
  run(parameters: string[]): Promise<void> | void;
}

const scripts = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .filter((file) =>
    /^export (async )?function run\(/m.test(readFileSync(new URL(file, import.meta.url), 'utf8')),
  )
  .map((file) => file.slice(0, -'.ts'.length).replaceAll('\\', '/'));

const [name, ...parameters] = process.argv.slice(2);
if (scripts.includes(name)) {
  await ((await import(`./${name}.ts`)) as Script).run(parameters);
} else {
  console.error(`Name one of:\n  ${scripts.sort().join('\n  ')}`);
  process.exitCode = 2;
}
