import { describe, expect, it } from 'vitest';
import { folder } from './run.ts';

const text =
  'el gato bebe leche\nel perro bebe leche\nun tren sale hoy\nun barco sale hoy\n'.repeat(200);
const small = ['--train', 'text.txt', '--set', 'dimensions=16', '--set', 'sample=1'];

describe('ebro train embeddings and ebro vectors', () => {
  it.each([
    ['v.safetensors', 'gatos', /^gatos\t(gato|perro)\t/],
    ['v.bin', 'gato', /^gato\tperro\t/],
    ['v.vec.gz', 'tren', /^tren\tbarco\t/],
  ])('find neighbours in %s', (file, word, expected) => {
    const { ebro } = folder({ 'text.txt': text });
    expect(ebro('train', 'embeddings', ...small, '--out', file).stderr).toContain('10 words');
    expect(ebro('vectors', 'neighbours', file, word).stdout).toMatch(expected);
  });

  it('align two spaces and translate between them', () => {
    const { ebro } = folder({
      'es.vec': 'uno 1 0\ndos 0 1\ntres -1 0\ncuatro 0 -1\n',
      'en.vec': 'one 0 1\ntwo -1 0\nthree 0 -1\nfour 1 0\n',
      'train.tsv': 'uno\tone\ndos\ttwo\n',
      'test.tsv': 'tres\tthree\n',
    });
    const options = ['--dictionary', 'train.tsv', '--test', 'test.tsv', '--out', 'mapped.vec'];
    const aligned = ebro('vectors', 'align', 'es.vec', 'en.vec', ...options);
    expect(aligned.stderr).toContain('precision at 1: 100.00%');
    const found = ebro('vectors', 'neighbours', 'mapped.vec', 'cuatro', '--in', 'en.vec');
    expect(found.stdout).toMatch(/^cuatro\tfour\t1.0000\n/);
  });

  it('name a word that has no vector', () => {
    const { ebro } = folder({ 'es.vec': 'uno 1 0\n' });
    const { status, stderr } = ebro('vectors', 'neighbours', 'es.vec', 'mil');
    expect(status).not.toBe(0);
    expect(stderr).toContain('es.vec: there is no vector for "mil"');
  });
});
