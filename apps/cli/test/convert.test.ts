import { expect, test } from 'vitest';
import { folder } from './run.ts';

const CONLLU = `# newpar
# sent_id = a
1-2\tDel\t_\t_\t_\t_\t_\t_\t_\t_
1\tDe\tde\tADP\t_\t_\t3\tcase\t_\t_
2\tel\tel\tDET\t_\tDefinite=Def|Gender=Masc|Number=Sing|PronType=Art\t3\tdet\t_\t_
3\trío\trío\tNOUN\t_\tGender=Masc|Number=Sing\t0\troot\t_\t_

`;

test('CoNLL-U passes through unchanged, and becomes a tagged corpus', () => {
  const { ebro, read } = folder({ 'a.conllu': CONLLU });
  expect(ebro('convert', 'a.conllu').stdout).toBe(CONLLU);
  expect(ebro('convert', 'a.conllu', '--out', 'a.brill').status).toBe(0);
  expect(read('a.brill')).toBe('De/ADP/de el/DET/el río/NOUN/río\n');
});

test('a change of tagset reports what it loses', () => {
  const { ebro } = folder({ 'a.conllu': CONLLU });
  const { stdout, stderr } = ebro('convert', 'a.conllu', '--tagset', 'penn', '--to', 'brill');
  expect(stdout).toBe('De/IN/de el/DT/el río/NN/río\n');
  expect(stderr).toContain('lost in penn: Gender: Masc (2 words)');
});

test('native tags become universal ones once their tagset is named', () => {
  const { ebro } = folder({ 'a.brill': 'casas/Scfp/casa\n' });
  expect(ebro('convert', 'a.brill', '--from-tagset', 'galena').stdout).toContain(
    '1\tcasas\tcasa\tNOUN\tScfp\tGender=Fem|Number=Plur\t',
  );
  const { status, stderr } = ebro('convert', 'a.brill', '--tagset', 'eagles');
  expect(status).not.toBe(0);
  expect(stderr).toMatch(/a\.brill: .*--from-tagset/);
});

test('a table becomes another table, with no text column needed', () => {
  const { ebro } = folder({ 'a.csv': 'Informe\n\nciudad;nota\nLugo;4,5\n' });
  expect(ebro('convert', 'a.csv', '--out', 'a.xlsx').status).toBe(0);
  expect(ebro('convert', 'a.xlsx').stdout).toBe('{"ciudad":"Lugo","nota":4.5}\n');
});

test('raw text is sent to the tagger', () => {
  const { status, stderr } = folder({ 'a.txt': 'Hola.' }).ebro('convert', 'a.txt');
  expect(status).not.toBe(0);
  expect(stderr).toContain('ebro tag');
});
