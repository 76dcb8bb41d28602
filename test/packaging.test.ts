import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { publicPackages, readPackage, ROOT, tarballName } from '../scripts/workspace.ts';
import { installPackages, installTarballs, outputOf, packTarballs, run } from './install.ts';

const TEXT = 'El hotel no es bonito, pero el personal es muy amable.';
const store = mkdtempSync(join(tmpdir(), 'ebro-packaging-'));

const install = (...names: string[]) =>
  installPackages(
    store,
    names.map((name) => readPackage(join(ROOT, name))),
  );
const installedIn = (project: string) => readdirSync(join(project, 'node_modules/@ebro')).sort();
const evaluate = (project: string, code: string) =>
  outputOf(project, process.execPath, '--input-type=module', '--eval', code);

beforeAll(() => packTarballs(store));
afterAll(() => rmSync(store, { recursive: true, force: true }));

test('the Brill tagger brings no model and no neural code', () => {
  const project = install('packages/tagger-brill');
  expect(installedIn(project)).toEqual(['core', 'lexica', 'tagger-brill']);
  const files = readdirSync(project, { recursive: true, encoding: 'utf8' });
  expect(files.filter((file) => /\.(safetensors|wasm)$/.test(file))).toEqual([]);
  const code = "import { brill } from '@ebro/tagger-brill'; console.log(brill.name);";
  expect(evaluate(project, code)).toBe('brill\n');
});

test('the library runs with one pack and brings no other language', () => {
  const project = install('packages/standard', 'packages/lang-es');
  expect(installedIn(project).filter((name) => name.startsWith('lang-'))).toEqual(['lang-es']);
  const code = `import es from '@ebro/lang-es';
    import { load } from '@ebro/standard';
    const { sentences, sentiment } = (await load(es)).analyze('${TEXT}');
    console.log(sentences[0].words[3].lemma, sentiment.label);`;
  expect(evaluate(project, code)).toBe('ser positive\n');
});

/** What the command must do however it was installed. `modules` is where its packages are. */
function describeCommand(name: string, setUp: () => string, modules: string) {
  describe(name, () => {
    let project: string;
    const command = () => join(project, 'node_modules/.bin/ebro');
    const ebro = (...parameters: string[]) => outputOf(project, command(), ...parameters);
    beforeAll(() => {
      project = setUp();
      cpSync(join(ROOT, 'examples/suffix-tagger'), join(project, 'tagger'), { recursive: true });
    });

    test("gives the checkout's output, in workers too", () => {
      const parameters = ['analyze', join(ROOT, 'examples/reviews.txt'), '--from', 'lines'];
      const expected = outputOf(ROOT, process.execPath, 'apps/cli/bin/ebro.js', ...parameters);
      expect(expected).toContain('\tnsubj\t');
      expect(ebro(...parameters, '--workers', '2')).toBe(expected);
    });

    test("finds its libraries' data", () => {
      const tagged = ebro('tag', '--lang', 'ca', '--tagset', 'eagles', '--text', 'El gat dorm.');
      expect(tagged).toMatch(/\tgat\tNOUN\tncms/i);
    });

    test("runs other people's plugins and packs", () => {
      ebro('tag', '--lang', 'es', '--text', TEXT, '--out', 'train.conllu');
      ebro('train', './tagger', '--train', 'train.conllu', '--out', 'suffix.safetensors');
      const model = ['--tagger', './tagger', '--model', 'suffix.safetensors'];
      expect(ebro('tag', '--lang', 'es', ...model, '--text', 'pero')).toContain('\tCCONJ\t');
      ebro('pack', 'new', 'mine');
      const { sentiment } = JSON.parse(ebro('sentiment', '--lang', './mine', '--text', TEXT));
      expect(sentiment).toMatchObject({ label: 'positive', lang: 'mine' });
    });

    test('runs a study in threads and draws its charts', () => {
      const study = `corpus: ${JSON.stringify(join(ROOT, 'examples/study/corpus.txt'))}`;
      const rest = 'format: brill\nfolds: 2\ntaggers: hmm\n';
      writeFileSync(join(project, 'study.yaml'), `${study}\n${rest}`);
      ebro('compare', 'study.yaml', '--workers', '2');
      expect(readFileSync(join(project, 'study.results/report.html'), 'utf8')).toContain('<svg');
    });

    test('has every public package, with its licence', () => {
      for (const { manifest } of publicPackages()) {
        const licence = readFileSync(join(project, modules, manifest.name, 'LICENSE'), 'utf8');
        expect(licence).toContain(readFileSync(join(ROOT, 'LICENSE'), 'utf8'));
      }
    });

    test('names the package of a missing pack', () => {
      rmSync(join(project, modules, '@ebro/lang-gl'), { recursive: true });
      const { status, stderr } = run(project, command(), 'tag', '--lang', 'gl', '--text', 'Ola');
      expect(status).toBe(1);
      expect(stderr).toMatch(/^[^\n]*Install @ebro\/lang-gl\.?\n$/);
    });
  });
}

describeCommand('@ebro/cli', () => install('apps/cli'), 'node_modules');

// What `npm install git+…` installs once `prepare` has built it.
function installRoot(): string {
  outputOf(ROOT, 'npm', 'pack', '--pack-destination', store);
  return installTarballs(store, [join(store, tarballName(readPackage(ROOT).manifest))]);
}

describeCommand('the bundle', installRoot, 'node_modules/ebro/dist/node_modules');

test('every dependency has an exact version, and every package a README', () => {
  for (const { manifest } of publicPackages()) {
    const read = (file: string) =>
      outputOf(store, 'tar', '-xOzf', tarballName(manifest), `package/${file}`);
    const { dependencies = {} } = JSON.parse(read('package.json'));
    for (const version of Object.values(dependencies)) expect(version).toMatch(/^\d+\.\d+\.\d+$/);
    expect(read('README.md')).toContain(`# ${manifest.name}\n`);
  }
});
