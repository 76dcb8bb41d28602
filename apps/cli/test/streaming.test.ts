import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import es from '@ebro/lang-es';
import { load } from '@ebro/standard';
import { expect, test, vi } from 'vitest';
import { EBRO, folder } from './run.ts';

const REVIEWS = [
  'La habitación no estaba limpia y el desayuno fue bastante malo.',
  'Excelente',
  'The staff were wonderful and we would gladly stay there again.',
  'El menjar és molt bo, però les habitacions són massa petites.',
];
const LINES = Array.from({ length: 1400 }, (_, n) => `${REVIEWS[n % 4]} ${n}\n`).join('');
const BROKEN = '{"text": "Muy bueno."}\n{"text": \n{"text": "Muy malo."}\n';

const plugin = (body: string) => `export default {
  name: 'mine', requires: ['lemma'], provides: [], revises: ['lemma'],
  load: async () => ({ process(passages) { ${body} } }),
};`;

test.each([
  ['analyze', '--from', 'lines'],
  ['sentiment', '--from', 'text', '--lang', 'es', '--explain'],
])('workers give the same output: %s %s %s', (...parameters) => {
  const { ebro } = folder({ 'in.txt': LINES });
  const alone = ebro(...parameters, 'in.txt', '--workers', '1');
  expect(alone).toMatchObject({ status: 0, stdout: expect.stringContaining('limpia') });
  expect(ebro(...parameters, 'in.txt', '--workers', '3')).toEqual(alone);
});

test('a document of several passages gets the result that the library gives', async () => {
  const long = `${REVIEWS[0]} `.repeat(600) + 'El personal es maravilloso.';
  const { stdout } = folder({ 'in.txt': long }).ebro(
    'sentiment',
    'in.txt',
    '--lang',
    'es',
    '--explain',
  );
  const { sentiment } = (await load(es, { explain: true })).analyze(long);
  expect(JSON.parse(stdout).sentiment).toEqual(sentiment);
  expect(stdout).toContain('maravilloso');
});

test.each([
  ['throw new Error("out of ink")', 'out of ink'],
  ['process.exit(7)', '7'],
])('a worker that does %s fails the run and leaves the old output', (body, cause) => {
  const { ebro, read, cwd } = folder({
    'in.txt': LINES,
    'mine.mjs': plugin(body),
    'out.conllu': 'old',
  });
  const { status, stderr } = ebro(
    'tag',
    'in.txt',
    '--from',
    'lines',
    '--lang',
    'es',
    '--plugin',
    './mine.mjs',
    '--workers',
    '2',
    '--out',
    'out.conllu',
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^ebro: a worker failed: .*${cause}.*\n$`));
  expect(read('out.conllu')).toBe('old');
  expect(readdirSync(cwd)).toHaveLength(3);
});

test("a stranger's package is found from the working directory, by workers too", () => {
  const { ebro } = folder({
    'node_modules/mine/package.json': '{"name": "mine", "exports": {"import": "./plugin.mjs"}}',
    'node_modules/mine/plugin.mjs': plugin('passages[0].sentences[0].words[0].lemma = "MINE";'),
  });
  for (const name of ['mine', './node_modules/mine']) {
    const { stdout } = ebro(
      'tag',
      '--text',
      'Hola',
      '--lang',
      'es',
      '--plugin',
      name,
      '--workers',
      '2',
    );
    expect(stdout).toContain('Hola\tMINE');
  }
});

test('a bad row stops the run, or with --skip-bad is listed and counted', () => {
  const { ebro } = folder({ 'in.jsonl': BROKEN });
  const stopped = ebro('sentiment', 'in.jsonl', '--lang', 'es');
  expect(stopped).toMatchObject({ status: 1, stderr: expect.stringContaining('in.jsonl:2') });
  const { status, stdout, stderr } = ebro('sentiment', 'in.jsonl', '--lang', 'es', '--skip-bad');
  expect([status, stdout.match(/"label"/g)?.length]).toEqual([0, 2]);
  expect(stderr).toMatch(/in\.jsonl:2[^]*skipped 1 bad record\n$/);
});

test('a reader that leaves early ends the run quietly', async () => {
  const { cwd } = folder({ 'in.txt': LINES });
  const child = spawn(
    process.execPath,
    [...EBRO, 'tag', 'in.txt', '--from', 'lines', '--lang', 'es'],
    { cwd },
  );
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('an interrupted run leaves the old output and nothing else', async () => {
  const { cwd, read } = folder({ 'out.conllu': 'old' });
  const child = spawn(process.execPath, [...EBRO, 'tag', '--lang', 'es', '--out', 'out.conllu'], {
    cwd,
  });
  await vi.waitUntil(() => readdirSync(cwd).length === 2, { timeout: 60_000 });
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect([readdirSync(cwd), read('out.conllu')]).toEqual([['out.conllu'], 'old']);
});
