import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from './run.ts';

const SENTENCES = ['кот/NOUN спит/VERB', 'собака/NOUN ест/VERB', 'большой/ADJ кот/NOUN ест/VERB'];
const CORPUS = SENTENCES.map((sentence) => {
  const words = sentence.split(' ').map((word) => word.split('/'));
  const lines = words.map(([form, tag], at) => {
    const arc = at === words.length - 1 ? '0\troot' : `${at + 2}\tdep`;
    return `${at + 1}\t${form}\t${form}\t${tag}\t_\t_\t${arc}\t_\t_\n`;
  });
  return `${lines.join('')}\n`;
})
  .join('')
  .repeat(40);

test.each(['hmm', 'brill', 'neural'])('%s learns a language that has no pack', (tagger) => {
  const { ebro } = folder({ 'train.conllu': CORPUS });
  const trained = ebro(
    'train',
    tagger,
    '--train',
    'train.conllu',
    '--dev',
    'train.conllu',
    '--out',
    'model',
  );
  expect(trained).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('wrote model ('),
  });
  const { stdout } = ebro('tag', '--model', 'model', '--text', 'большой кот спит');
  expect(stdout).toMatch(/\tADJ\t[^]*\tNOUN\t[^]*\tVERB\t/);
});

test('a tagger trained on a native tagset gives universal tags and lemmas too', () => {
  const { ebro } = folder({ 'train.txt': 'las/Dfp casas/Scfp blancas/Afp0\n'.repeat(20) });
  ebro(
    'train',
    'hmm',
    '--train',
    'train.txt',
    '--from',
    'brill',
    '--tagset',
    'galena',
    '--out',
    'model',
  );
  const { stdout } = ebro('tag', '--lang', 'es', '--model', 'model', '--text', 'las casas blancas');
  expect(stdout).toContain('casas\tcasa\tNOUN\tScfp\tGender=Fem|Number=Plur');
});

test('a tag that is not in the named tagset is refused before training', () => {
  const { ebro } = folder({ 'train.txt': 'casas/NCFP000\n' });
  const { stderr } = ebro(
    'train',
    'brill',
    '--train',
    'train.txt',
    '--from',
    'brill',
    '--tagset',
    'galena',
    '--out',
    'model',
  );
  expect(stderr).toContain('train.txt: "NCFP000" is not a tag of "galena"');
});

test('a classifier learns its labels from a table', () => {
  const rows = Array.from(
    { length: 30 },
    (_, n) => `Llegó en ${n} cajas rojas,rojo\nLlegó en ${n} sobres azules,azul\n`,
  );
  const { ebro } = folder({ 'train.csv': `text,color\n${rows.join('')}` });
  const trained = ebro(
    'train',
    'sentiment',
    '--train',
    'train.csv',
    '--label-column',
    'color',
    '--set',
    'labels=["rojo","azul"]',
    '--lang',
    'es',
    '--out',
    'model',
  );
  expect(trained.status).toBe(0);
  const { stdout } = ebro(
    'sentiment',
    '--lang',
    'es',
    '--model',
    'model',
    '--text',
    'Unos sobres azules',
  );
  expect(JSON.parse(stdout).sentiment.label).toBe('azul');
});

test("a stranger's trainer resumes from its checkpoint, which success removes", () => {
  const { ebro, cwd } = folder({
    'train.conllu': CORPUS,
    'mine.mjs': `export default {
      name: 'mine', requires: ['words'], provides: ['upos'], load() {},
      trainer: { async train({ checkpoint, seed }) {
        const saved = await checkpoint.load();
        if (saved) return saved;
        await checkpoint.save({ info: { plugin: 'mine', version: 1, scores: { seed } }, tensors: {} });
        process.exit(9);
      } },
    };`,
  });
  const run = () =>
    ebro('train', './mine.mjs', '--train', 'train.conllu', '--seed', '5', '--out', 'model');
  const files = () => ['model', 'model.checkpoint'].filter((name) => existsSync(join(cwd, name)));
  expect([run().status, files()]).toEqual([9, ['model.checkpoint']]);
  expect(run().stderr).toMatch(/resuming[^]*seed 5/);
  expect(files()).toEqual(['model']);
});
