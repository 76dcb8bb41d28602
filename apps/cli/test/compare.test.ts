import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EBRO, folder, ROOT } from './run.ts';

const EXAMPLE = join(ROOT, 'examples/study');
const example = (name) => readFileSync(join(EXAMPLE, name), 'utf8');
const scores = (json) => JSON.parse(json, (key, value) => (key === 'seconds' ? undefined : value));

const STUDY = 'corpus: corpus.txt\nformat: brill\nfolds: 4\ntaggers: ./tagger.js\n';

test('the example study gives a report that stands alone', () => {
  const { cwd, ebro, read } = folder();
  cpSync(EXAMPLE, cwd, { recursive: true, filter: (path) => !path.endsWith('.results') });
  expect(ebro('compare', 'study.yaml').stdout).toMatch(/Accuracy on 10 folds[^]*Learning curves/);
  const runs = new Map(
    scores(read('study.results/results.json')).headline.runs.map((run) => [run.name, run]),
  );
  expect(runs.get('HMM').s1).toBeGreaterThan(runs.get('Baseline').s1);
  expect(runs.get('HMM').s1Best).toBeGreaterThan(runs.get('HMM').s1);
  expect(runs.get('Brill + corpus').s1).toBeGreaterThan(runs.get('Brill').s1);
  const page = read('study.results/report.html');
  expect(page).toContain('<svg');
  expect(page).not.toMatch(/<script|src=|href=/);
});

test('a killed study resumes, and threads give the same scores', async () => {
  // While STOP is set, the plugin kills its own process when it is asked to train a third time.
  const tagger = `import baseline from './baseline.js';
    let runs = 0;
    const train = (job) => {
      if (process.env.STOP && ++runs === 3) process.kill(process.pid, 'SIGKILL');
      return baseline.trainer.train(job);
    };
    export default { ...baseline, trainer: { train } };`;
  const { cwd, ebro, read } = folder({
    'package.json': '{ "type": "module" }',
    'corpus.txt': `${example('corpus.txt')}<img>/SYM <script>/X\n`,
    'baseline.js': example('baseline.js'),
    'tagger.js': tagger,
    'study.yaml': STUDY,
  });
  const env = { ...process.env, STOP: '1' };
  await once(
    spawn(process.execPath, [...EBRO, 'compare', 'study.yaml', '--workers', '1'], { cwd, env }),
    'exit',
  );
  const cells = join(cwd, 'study.results/cells');
  expect(readdirSync(cells)).toHaveLength(2);
  writeFileSync(join(cells, readdirSync(cells)[0]), 'damaged');

  const resumed = ebro('compare', 'study.yaml', '--json', '--workers', '1');
  expect(resumed.stderr).toContain('1 of 4 cells already saved');
  const fresh = ebro('compare', 'study.yaml', '--json', '--fresh', '--workers', '2');
  expect(scores(fresh.stdout)).toEqual(scores(resumed.stdout));
  expect(read('study.results/report.html')).not.toMatch(/<img|<script/);
});

test.each([
  [`version: 2\n${STUDY}`, 'study.yaml:1: version: this Ebro reads version 1'],
  [`${STUDY}fold: 3\n`, 'study.yaml:5: Unrecognized key: "fold"'],
  [STUDY, 'study.yaml: there is no plugin "./tagger.js"'],
  ['corpus: corpus.txt\ntaggers: hmm\n', 'corpus.txt: read as text, it is not a tagged corpus'],
])('refuses a faulty study in one line: %#', (study, message) => {
  const { ebro } = folder({ 'study.yaml': study, 'corpus.txt': 'Hola/INTJ\n' });
  const { status, stderr } = ebro('compare', 'study.yaml');
  expect(status).not.toBe(0);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});
