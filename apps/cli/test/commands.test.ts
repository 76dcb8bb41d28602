import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ebro, folder } from './run.ts';

const GOOD = 'El hotel no es bonito, pero el personal es muy amable.';
const BAD = 'La habitación no estaba limpia.';
const TAGGED = `# sent_id = mine
# text = Casa bonita
1\tCasa\tx\tX\tNC\t_\t0\troot\t_\t_
2\tbonita\thorrible\tADJ\tAQ\tGender=Fem\t1\tamod\t_\tNote=kept

`;

const rows = (jsonl: string) =>
  jsonl
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const words = (conllu: string) =>
  conllu
    .split('\n')
    .filter((l) => /^\d+\t/.test(l))
    .map((l) => l.split('\t'));

test('help lists the commands, and the version is the package’s', () => {
  expect(ebro(['--help']).stdout).toMatch(
    /analyze[^]*tag[^]*sentiment[^]*reorder[^]*train[^]*packs/,
  );
  expect(ebro(['help', 'tag']).stdout).toContain('--tagset');
  expect(ebro(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('packs states every licence and restriction', () => {
  const packs = JSON.parse(ebro(['packs', '--json']).stdout);
  expect(packs.filter((pack) => pack.restriction).map((pack) => pack.id)).toEqual([
    'eu',
    'iberian',
    'es-en',
  ]);
  expect(ebro(['packs', 'eu']).stdout).toContain('NOT FOR COMMERCIAL USE');
});

describe('analyze and tag', () => {
  test('analyze gives a tree, and tag stops at lemmas', () => {
    const parameters = ['--lang', 'es', '--text', 'Vengo del taller.'];
    const { stdout, stderr } = ebro(['analyze', ...parameters]);
    expect(stderr).toBe('');
    expect(stdout).toMatch(/^# newdoc id = /);
    expect(words(stdout).map((word) => word[2])).toEqual(['venir', 'de', 'el', 'taller', '.']);
    expect(words(stdout).filter((word) => word[6] === '0')).toHaveLength(1);
    expect(words(ebro(['tag', ...parameters]).stdout).map((word) => word[6])).toEqual(
      Array(5).fill('_'),
    );
  });

  test.each(['neural', 'hmm', 'brill'])('--tagger %s with --tagset', (tagger) => {
    const { stdout } = ebro([
      'tag',
      '--lang',
      'es',
      '--tagger',
      tagger,
      '--tagset',
      'galena',
      '--text',
      BAD,
    ]);
    expect(words(stdout)[1].slice(2, 5)).toEqual(['habitación', 'NOUN', 'Scfs']);
  });

  test('CoNLL-U is annotated afresh but for --keep, and its words and comments stay', () => {
    const { ebro } = folder({ 'in.conllu': TAGGED });
    const { stdout } = ebro('tag', 'in.conllu', '--lang', 'es', '--keep', 'xpos,tree');
    expect(stdout).toContain('# sent_id = mine');
    const [, form, lemma, , xpos, , head, , , misc] = words(stdout)[1];
    expect([form, lemma, xpos, head, misc]).toEqual(['bonita', 'bonito', 'AQ', '1', 'Note=kept']);
    expect(words(ebro('tag', 'in.conllu', '--lang', 'es').stdout)[1][6]).toBe('_');
  });

  test('gzip in and out', () => {
    const { ebro, cwd } = folder({ 'in.txt.gz': gzipSync(BAD) });
    ebro('tag', 'in.txt.gz', '--lang', 'es', '--out', 'out.conllu.gz');
    expect(words(gunzipSync(readFileSync(join(cwd, 'out.conllu.gz'))).toString())).toHaveLength(6);
  });

  test.each(['table', 'html'])('--to %s keeps text as text', (to) => {
    for (const command of ['analyze', 'sentiment']) {
      const { stdout } = ebro([
        command,
        '--lang',
        'es',
        '--to',
        to,
        '--explain',
        '--text',
        `${GOOD} <u>\x1b[2J`,
      ]);
      expect(stdout).toContain('amable');
      expect(stdout).not.toContain(to === 'html' ? '<u>' : '\x1b');
    }
  });
});

describe('sentiment', () => {
  test('keeps each row and adds its result', () => {
    const input = [
      { n: 1, text: GOOD },
      { n: 2, text: BAD },
    ]
      .map((row) => JSON.stringify(row))
      .join('\n');
    expect(rows(ebro(['sentiment', '--from', 'jsonl'], { input }).stdout)).toMatchObject([
      { n: 1, text: GOOD, sentiment: { label: 'positive', lang: 'es' } },
      { n: 2, text: BAD, sentiment: { label: 'negative', lang: 'es' } },
    ]);
  });

  test('--binary, --lexicon and --explain', () => {
    const { ebro } = folder({ 'mine.tsv': 'mesa\t-4\n' });
    const run = (...more: string[]) =>
      rows(ebro('sentiment', '--lang', 'es', '--text', 'Es una mesa.', ...more).stdout)[0]
        .sentiment;
    expect(run().label).toBe('neutral');
    expect(run('--binary').label).not.toBe('neutral');
    expect(run('--lexicon', 'mine.tsv', '--explain')).toMatchObject({
      label: 'negative',
      why: [{ text: 'mesa' }],
    });
  });

  test('uses the layers that a CoNLL-U file has', () => {
    const { stdout } = ebro(['sentiment', '--from', 'conllu', '--lang', 'es'], { input: TAGGED });
    expect(rows(stdout)[0].sentiment.label).toBe('negative');
  });

  test('a spreadsheet goes through a workbook and back', () => {
    const { ebro } = folder({ 'in.csv': Buffer.from(`id;opinión\r\n7;${BAD}\r\n`, 'latin1') });
    const column = ['--lang', 'es', '--text-column', 'opinión'];
    expect(ebro('sentiment', 'in.csv', ...column).stderr).toContain('--encoding');
    ebro('sentiment', 'in.csv', ...column, '--encoding', 'latin1', '--out', 'out.xlsx');
    expect(rows(ebro('sentiment', 'out.xlsx', ...column).stdout)[0].opinión).toBe(BAD);
  });

  test('counts unknown languages, and names a restricted pack once', () => {
    const basque = 'Hotela oso garbia zen eta langileak oso atseginak izan ziren gurekin.';
    const input = [basque, 'Гостиница находится недалеко от вокзала.', basque].join('\n');
    const { stdout, stderr } = ebro(['sentiment', '--from', 'lines'], { input });
    expect(rows(stdout).map(({ sentiment }) => sentiment.lang)).toEqual(['eu', 'und', 'eu']);
    expect(rows(stdout)[1].sentiment.label).toBeNull();
    expect(stderr).toMatch(
      /^ebro: pack "eu": not for commercial use.*\nebro: 1 document in none.*\n$/,
    );
  });
});

test('reorder moves words, as text or with their heads', () => {
  const parameters = [
    'reorder',
    '--lang',
    'es',
    '--order',
    'one',
    '--text',
    'Compré un coche rojo.',
  ];
  expect(ebro(parameters).stdout).toBe('Compré un rojo coche .\n');
  expect(words(ebro([...parameters, '--to', 'conllu']).stdout)[2]).toMatchObject({
    1: 'rojo',
    6: '4',
  });
});

test.each([
  [['analyse'], 2, 'Did you mean analyze'],
  [['analyze', '--colour'], 2, 'ebro analyze --help'],
  [['analyze', '--workers', '0'], 2, 'whole number'],
  [['analyze', '--keep', 'tags'], 2, 'Choose among'],
  [['analyze', 'in.txt', '--text', 'a'], 2, 'one or the other'],
  [
    ['analyze', 'in.txt', '--lang', '@someone/lang-oc'],
    2,
    'install the package "@someone/lang-oc"',
  ],
  [['analyze', 'in.txt', '--set', 'binary'], 2, 'plugin.option=value'],
  [['analyze', 'in.txt', '--set', 'verdict.binary=perhaps'], 2, 'verdict.binary'],
  [['analyze', 'in.txt', '--model', 'in.txt'], 1, 'in.txt: not an Ebro model'],
  [['analyze', 'in.txt', '--out', './in.txt'], 1, 'also an input'],
  [['analyze', 'in.txt', '--out', 'no/out.conllu'], 1, 'no/out.conllu: no such file'],
  [['analyze', 'in.txt', 'missing.txt'], 1, 'missing.txt: no such file'],
  [['analyze', 'cut.txt.gz'], 1, 'not a whole gzip file'],
  [['analyze', 'bad.conllu'], 1, 'bad.conllu:1'],
  [['train', 'hmm', '--out', 'model'], 2, '--train'],
  [['train', 'hmm', '--train', 'in.txt', '--out', 'model'], 1, 'no annotated sentences'],
])('%j fails on one line', (parameters, status, message) => {
  const files = {
    'in.txt': BAD,
    'bad.conllu': '1\tCasa\n\n',
    'cut.txt.gz': gzipSync(BAD).subarray(0, 20),
  };
  const result = folder(files).ebro(...parameters);
  expect(result.stderr).toMatch(/^ebro: .*\n$/);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});
