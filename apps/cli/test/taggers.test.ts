import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SPANISH } from '../../../test/tagged.ts';
import { ebro, folder, ROOT } from './run.ts';

const UNIVERSAL = { D: 'DET', N: 'NOUN', V: 'VERB', P: 'PRON', M: 'PROPN', R: 'ADV' };
const CORPUS = SPANISH.join('\n').replace(/(?<=\/)./g, (tag) => UNIVERSAL[tag]);
const column = (conllu, index) =>
  conllu
    .split('\n')
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split('\t')[index])
    .join(' ');

test.each(['hmm', 'brill'])(
  'the shipped %s tagger gives the tags, and the network the tree',
  (tagger) => {
    const { stdout } = ebro([
      'analyze',
      '--lang',
      'es',
      '--tagger',
      tagger,
      '--to',
      'conllu',
      '--text',
      'La cama era cómoda.',
    ]);
    expect([3, 2, 6].map((index) => column(stdout, index))).toEqual([
      'DET NOUN AUX ADJ PUNCT',
      'el cama ser cómodo .',
      '2 4 4 0 4',
    ]);
  },
);

test("Brill's rules are written beside its model", () => {
  const { ebro, read } = folder({ 'corpus.txt': CORPUS });
  ebro('train', 'brill', '--train', 'corpus.txt', '--from', 'brill', '--out', 'mine.safetensors');
  expect(read('mine.contextual.txt')).toContain('DET PRON NEXTTAG VERB');
});

test("a stranger's tagger trains and runs from its own folder", () => {
  const { cwd, ebro } = folder({ 'corpus.txt': CORPUS });
  cpSync(join(ROOT, 'examples/suffix-tagger'), join(cwd, 'suffix'), { recursive: true });
  mkdirSync(join(cwd, 'node_modules/@ebro'), { recursive: true });
  symlinkSync(join(ROOT, 'packages/core'), join(cwd, 'node_modules/@ebro/core'));
  expect(
    ebro('train', './suffix', '--train', 'corpus.txt', '--from', 'brill', '--out', 'm.bin').status,
  ).toBe(0);
  const shared = [
    '--lang',
    'es',
    '--tagger',
    './suffix',
    '--model',
    'm.bin',
    '--text',
    'Ana come estupendamente',
  ];
  expect(column(ebro('analyze', ...shared, '--to', 'conllu').stdout, 3)).toBe('PROPN VERB ADV');
  expect(JSON.parse(ebro('sentiment', ...shared, '--to', 'jsonl').stdout).sentiment.label).toBe(
    'positive',
  );
});

test('a full-form list is built from a corpus, described, and used as a dictionary', () => {
  const { ebro, read } = folder({ 'corpus.txt': CORPUS, 'more.tsv': 'mola\tmolar\tINTJ\n' });
  const corpus = ['--corpus', 'corpus.txt', '--from', 'brill'];
  ebro('lexicon', 'forms', 'more.tsv', ...corpus, '--out', 'all.tsv');
  expect(read('all.tsv')).toContain('la\t_\tDET\t_\t_\nla\t_\tPRON\t_\t_\n');
  const { forms, words } = JSON.parse(
    ebro('lexicon', 'ambiguity', 'all.tsv', ...corpus, '--json').stdout,
  );
  expect([forms.byTagCount[2], words.byTagCount[2]]).toEqual([1, 10]);
  const { stdout } = ebro(
    'tag',
    '--lang',
    'es',
    '--set',
    'dictionary.file=all.tsv',
    '--text',
    'Esto mola',
    '--to',
    'conllu',
  );
  expect(column(stdout, 3)).toBe('PRON INTJ');
});
