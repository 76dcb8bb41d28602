import { describe, expect, it } from 'vitest';
import { folder } from './run.ts';

function conllu(...words: string[]) {
  const lines = words.map((word, index) => {
    const [form, tag] = word.split('/');
    return `${index + 1}\t${form}\t_\t${tag}\t_\t_\t_\t_\t_\t_\n`;
  });
  return `${lines.join('')}\n`;
}

describe('ebro train reordering', () => {
  it('induces rules from tagged text, which ebro reorder applies', () => {
    const { ebro, read } = folder({
      'es.conllu': conllu('vino/NOUN', 'tinto/ADJ'),
      'en.conllu': conllu('red/ADJ', 'wine/NOUN'),
    });
    ebro('train', 'reordering', '--train', 'es.conllu', '--toward', 'en.conllu', '--out', 'r.yaml');
    expect(read('r.yaml')).toBe('version: 1\nrules:\n  - NOUN ADJ -> ADJ NOUN\n');
    const { stdout } = ebro(
      'reorder',
      'es.conllu',
      '--lang',
      'es',
      '--order',
      'r.yaml',
      '--to',
      'text',
    );
    expect(stdout).toBe('tinto vino\n');
  });

  const onPairs = [
    'train',
    'reordering',
    '--train',
    'pairs.tsv',
    '--lang',
    'es',
    '--out',
    'r.yaml',
  ];

  it('tags a file of sentence pairs', () => {
    const { ebro, read } = folder({ 'pairs.tsv': 'It is a white house.\tEs una casa blanca.\n' });
    ebro(...onPairs, '--tagger', 'hmm', '--set', 'maxPercentile=100');
    expect(read('r.yaml')).toContain('- NOUN ADJ -> ADJ NOUN\n');
  });

  it('names a line that is not a pair', () => {
    const { ebro } = folder({ 'pairs.tsv': 'Hello.\tHola.\n\nGoodbye.\n' });
    expect(ebro(...onPairs).stderr).toContain('pairs.tsv:3: the line has too few columns');
  });
});
