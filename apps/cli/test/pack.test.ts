import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeModel } from '@ebro/core';
import { describe, expect, test } from 'vitest';
import { ebro, folder, ROOT } from './run.ts';

function withAsturian(files: Record<string, string> = {}) {
  const place = folder();
  cpSync(join(ROOT, 'examples/asturian'), join(place.cwd, 'ast'), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(place.cwd, 'ast/data', name), text);
  }
  return place;
}

function sentimentOf(place: ReturnType<typeof folder>, lang: string, text: string) {
  const { stdout } = place.ebro('sentiment', '--lang', lang, '--text', text, '--to', 'jsonl');
  return JSON.parse(stdout).sentiment;
}

function columnOf(conllu: string, column: number) {
  const rows = conllu.split('\n').filter((line) => /^\d+\t/.test(line));
  return rows.map((row) => row.split('\t')[column]).join(' ');
}

test.each(['es', 'ca', 'gl', 'pt', 'eu', 'en', 'iberian', 'es-en'])('%s passes its check', (id) => {
  const { status, stdout } = ebro(['pack', 'check', id]);
  expect(stdout).toMatch(/^[\w-]+: \d+ files valid, (\d\d+) of \1 examples right\n$/);
  expect(status).toBe(0);
});

describe('the Asturian pack, outside the workspace', () => {
  test('passes its check', () => {
    const { status, stdout } = withAsturian().ebro('pack', 'check', 'ast');
    expect([status, stdout]).toEqual([0, 'ast: 5 files valid, 14 of 14 examples right\n']);
  });

  test('has its own contractions and lemmas, in worker threads too', () => {
    const place = withAsturian();
    writeFileSync(join(place.cwd, 'in.txt'), 'Ta nel centru.\n'.repeat(20_000));
    const options = ['--lang', './ast', '--from', 'lines', '--to', 'conllu', '--workers', '2'];
    const last =
      place
        .ebro('tag', 'in.txt', ...options)
        .stdout.split('# newdoc')
        .at(-1) ?? '';
    expect(columnOf(last, 1)).toBe('Ta en el centru .');
    expect(columnOf(last, 2)).toMatch(/^tar en el /);
  });

  test('overrides a rule by its id', () => {
    const text = 'Prestóme enforma la sidra.';
    expect(sentimentOf(withAsturian(), './ast', text)).toMatchObject({ raw: 3.75, lang: 'ast' });
    const rules = readFileSync(join(ROOT, 'examples/asturian/data/rules.yaml'), 'utf8');
    const forwardOnly = withAsturian({ 'rules.yaml': rules.replace(', previous 2', '') });
    expect(sentimentOf(forwardOnly, './ast', text).raw).toBe(3);
  });
});

describe('pack check', () => {
  test('names the file, line and cause of every fault', () => {
    const { cwd, ebro } = withAsturian({
      'rules.yaml': 'version: 1\nrules:\n  negaton: { shift: 2 }\n',
      'polarity.tsv': '# ebro-lexicon 1\nguapu\t3\nfeu\tmuch\n',
      'tokenizer.yaml': 'version: 2\n',
      'examples.yaml': 'version: 1\npositive: []\nhappy: [Sí]\n',
      'hmm.safetensors': '',
    });
    rmSync(join(cwd, 'ast/data/lemmas.tsv'));
    const { status, stdout } = ebro('pack', 'check', 'ast');
    expect(status).toBe(1);
    expect(stdout.replaceAll('\\', '/').trimEnd().split('\n')).toEqual(
      [
        /^ast\/data\/lemmas.tsv: is in "files" but missing/,
        /^ast\/data\/hmm.safetensors: is not in "files"/,
        /^ast\/data\/examples.yaml:3: .*happy/,
        /^ast\/data\/polarity.tsv:3: .*much/,
        /^ast\/data\/rules.yaml:3: rule "negaton"/,
        /^ast\/data\/tokenizer.yaml:1: .*newer/,
        /^ast: 6 faults/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('shows the tree and trace of an example that fails', () => {
    const examples = 'version: 1\npositive:\n  - Ye guapu.\n  - Nun ye guapu.\n';
    const { status, stdout } = withAsturian({ 'examples.yaml': examples }).ebro(
      ...['pack', 'check', 'ast'],
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(/examples.yaml:4: expected positive, got negative/);
    expect(stdout).toMatch(/root[^]*negation +Nun[^]*1 of 2 examples right/);
  });

  test('names a fault in the definition', () => {
    const { cwd, ebro, read } = withAsturian();
    writeFileSync(join(cwd, 'ast/index.js'), read('ast/index.js').replace('licence', 'license'));
    expect(ebro('pack', 'check', 'ast')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('ast: terms.licence:'),
    });
  });
});

describe('pack new', () => {
  test('scaffolds a pack that works at once and adds a domain', () => {
    const place = folder();
    expect(place.ebro('pack', 'new', 'My wines', '--name', "Vins d'Espanya").status).toBe(0);
    expect(place.ebro('pack', 'check', 'My wines').stdout).toContain('3 of 3 examples right');
    const schema = /\$schema=(\S+)/.exec(place.read('My wines/data/rules.yaml'))?.[1] ?? '';
    expect(JSON.parse(place.read(join('My wines/data', schema)))).toHaveProperty(
      'properties.rules',
    );
    expect(JSON.parse(place.read('My wines/package.json')).name).toBe('ebro-lang-my-wines');
    appendFileSync(join(place.cwd, 'My wines/data/polarity.tsv'), 'acorchado\t-4\n');
    expect(sentimentOf(place, './My wines', 'El vino estaba acorchado.')).toMatchObject({
      label: 'negative',
      lang: 'my-wines',
    });
  });

  test("extends a stranger's pack", () => {
    const place = withAsturian();
    place.ebro('pack', 'new', 'sidra', '--extends', './ast');
    expect(sentimentOf(place, './sidra', 'Nun me prestó.').label).toBe('negative');
  });

  test('leaves a folder that is in use alone, and refuses a taken id', () => {
    const { ebro, read } = folder({ 'mine/index.js': 'mine' });
    expect(ebro('pack', 'new', 'mine').stderr).toContain('mine: the folder is not empty');
    expect(read('mine/index.js')).toBe('mine');
    expect(ebro('pack', 'new', 'gl')).toMatchObject({ status: 2 });
  });
});

describe('pack train', () => {
  const sentence = (noun: string, verb: string) =>
    [
      `# text = lu ${noun} ${verb}n .`,
      '1\tlu\tlu\tDET\t_\t_\t2\tdet\t_\t_',
      `2\t${noun}\t${noun}\tNOUN\t_\t_\t3\tnsubj\t_\t_`,
      `3\t${verb}n\t${verb}r\tVERB\t_\t_\t0\troot\t_\t_`,
      '4\t.\t.\tPUNCT\t_\t_\t3\tpunct\t_\t_\n\n',
    ].join('\n');
  const TREEBANK = ['gatu', 'perru', 'llobu', 'osu', 'xatu']
    .flatMap((noun) => ['canta', 'fala', 'salta', 'xinta'].map((verb) => sentence(noun, verb)))
    .join('');

  test('trains every model, and the pack then uses them', () => {
    const { cwd, ebro } = folder({ 'train.conllu': TREEBANK });
    ebro('pack', 'new', 'toy', '--standalone');
    expect(ebro('pack', 'check', 'toy').stdout).toContain('the pack has no neural.safetensors');
    const quick = ['--set', 'neural.passes=12', '--set', 'neural.batchWords=16'];
    expect(ebro('pack', 'train', 'toy', '--train', 'train.conllu', ...quick).status).toBe(0);
    expect(readdirSync(join(cwd, 'toy/data'))).toHaveLength(11);
    expect(ebro('pack', 'check', 'toy').stdout).toBe(
      'toy: 11 files valid, 3 of 3 examples right\n',
    );
    const text = ['--text', 'lu gatu falan .', '--to', 'conllu'];
    const { stdout } = ebro('analyze', '--lang', './toy', ...text);
    expect([2, 3, 6].map((column) => columnOf(stdout, column))).toEqual([
      'lu gatu falar .',
      'DET NOUN VERB PUNCT',
      '2 3 0 3',
    ]);
    const { info } = decodeModel(readFileSync(join(cwd, 'toy/data/neural.safetensors')));
    expect(info).toMatchObject({ language: 'toy', licence: 'MIT', trainedOn: 'train.conllu' });
  });

  test('refuses, before it writes, a treebank with no trees and a shipped pack', () => {
    const tagsAlone = TREEBANK.replace(/\t\d\t[a-z]+\t_\t_$/gm, '\t_\t_\t_\t_');
    const { cwd, ebro } = folder({ 'tags.conllu': tagsAlone });
    ebro('pack', 'new', 'toy');
    const train = (...more: string[]) => ebro('pack', 'train', '--train', 'tags.conllu', ...more);
    expect(train('toy').stderr).toContain('no tree for neural');
    expect(train('es').stderr).toContain('not a pack of your own');
    expect(readdirSync(join(cwd, 'toy/data'))).toHaveLength(5);
    expect(train('toy', '--only', 'hmm').status).toBe(0);
    expect(readdirSync(join(cwd, 'toy/data'))).toContain('hmm.safetensors');
  });
});
