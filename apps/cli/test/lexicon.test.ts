import { expect, test } from 'vitest';
import { folder } from './run.ts';

const FILES = {
  'es.csv': 'palabra;valor\r\nespantoso;-4\r\nbueno;2,5\r\n',
  'pt.tsv': 'espantoso\t5\n',
  'pairs.tsv': 'bo\tbueno\n',
};

test('merge averages and reports false friends', () => {
  const { ebro, read } = folder(FILES);
  const { stdout, stderr } = ebro('lexicon', 'merge', 'es.csv', 'pt.tsv', '--report', 'r.tsv');
  expect(stdout).toBe('# ebro-lexicon 1\nbueno\t2.5\nespantoso\t0.5\n');
  expect(stderr).toContain('1 false friend: espantoso');
  expect(read('r.tsv')).toContain('espantoso\t\t-4\t5');
});

test('translate names --reverse when the dictionary runs the other way', () => {
  const { ebro } = folder(FILES);
  const parameters = ['lexicon', 'translate', 'es.csv', '--dictionary', 'pairs.tsv'];
  expect(ebro(...parameters).stderr).toContain('--reverse');
  expect(ebro(...parameters, '--reverse').stdout).toBe('# ebro-lexicon 1\nbo\t2.5\n');
});

test('build rescales, and describe counts files and packs', () => {
  const { ebro, read } = folder(FILES);
  ebro('lexicon', 'build', 'pt.tsv', '--scale', '0.5', '--out', 'half.tsv');
  expect(read('half.tsv')).toContain('espantoso\t2.5');
  const { stdout } = ebro('lexicon', 'describe', 'half.tsv', '--lang', 'es', '--json');
  const [file, pack] = JSON.parse(stdout);
  expect(file).toMatchObject({ entries: 1, positive: 1 });
  expect(pack.entries).toBeGreaterThan(3000);
});
