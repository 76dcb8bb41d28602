// The lexicon's side of the description: continuation classes, and the stems that enter them.
import { memoize, readPackFiles, EbroError, type Resources, type TextFile } from '@ebro/core';
import { lineInYaml, parseYaml } from '@ebro/core/yaml';
import { morphologySchema, type Description, type Fail } from './schema.ts';
import { compileSpelling, createPatternCompiler, type Spelling } from './spelling.ts';

/** The class that ends a word. */
export const END = 'end';
const BOUNDARY = '+';
const UNINFLECTED = [{ changes: [], next: [END] }];

export interface Lexeme {
  lemma: string;
  upos: string;
  /** What every form shares, such as a noun's gender. */
  feats: string;
}

export interface Stem extends Lexeme {
  lexical: string;
  /** Stems that continue alike share this array. */
  next: readonly string[];
}

export interface Suffix {
  lexical: string;
  feats: string;
  next: readonly string[];
  upos?: string;
  /** For a suffix that makes a new lemma: what follows it in that lemma. */
  lemma?: string;
  derived: boolean;
}

export interface Grammar {
  spelling: Spelling;
  classes: ReadonlyMap<string, readonly Suffix[]>;
  /** For each category that inflects, the features that belong to the lexeme. */
  inherent: ReadonlyMap<string, readonly string[]>;
  lexemes: readonly Lexeme[];
  stemsOf(lexeme: Lexeme): Stem[];
}

function compileClasses({ classes, series }: Description, fail: Fail): Map<string, Suffix[]> {
  const seriesByName = new Map(Object.entries(series));
  const compiled = new Map<string, Suffix[]>();
  for (const [name, rows] of Object.entries(classes)) {
    const morphemes = rows.flatMap(
      ({ suffixes, each, feats, lemma, next, upos, derived }, index) => {
        const path = ['classes', name, index];
        checkClasses(next, compiled, path, fail);
        const cells = each === undefined ? suffixes.map(() => '') : seriesByName.get(each);
        if (cells?.length !== suffixes.length) {
          throw fail(path, `there is no series "${String(each)}" of ${suffixes.length} cells`);
        }
        return suffixes.flatMap((variants, cell) =>
          (variants === '-' ? [] : variants.split('/')).map((suffix) => ({
            lexical: suffix === '0' ? '' : suffix,
            feats: [feats, cells[cell]].filter(Boolean).join('|'),
            next,
            upos,
            lemma,
            derived,
          })),
        );
      },
    );
    compiled.set(name, morphemes);
  }
  return compiled;
}

/** A class may continue only into those above it, so that no path is endless. */
function checkClasses(
  names: readonly string[],
  classes: ReadonlyMap<string, unknown>,
  path: readonly PropertyKey[],
  fail: Fail,
): void {
  const unknown = names.find((name) => name !== END && !classes.has(name));
  if (unknown) throw fail(path, `no class "${unknown}" is defined before this line`);
}

/** Each change replaces the last occurrence: `ar> o>O` turns `contar` into `cOnt`. */
function rewrite(lemma: string, changes: readonly string[][]): string {
  return changes.reduce((text, [from, to]) => {
    const at = text.lastIndexOf(from);
    return at < 0 ? text : text.slice(0, at) + to + text.slice(at + from.length);
  }, lemma);
}

function compileParadigms(
  description: Description,
  classes: ReadonlyMap<string, unknown>,
  fail: Fail,
): Grammar['stemsOf'] {
  const compile = createPatternCompiler(description, fail);
  const continuation = memoize((names) => names.split(' '));
  const byCategory = new Map(
    Object.entries(description.paradigms).flatMap(([categories, paradigms]) => {
      const compiled = paradigms.map(({ lemmas, stems }, index) => {
        const path = ['paradigms', categories, index];
        checkClasses(Object.values(stems).flat(), classes, path, fail);
        const alternatives = lemmas.map((lemma) =>
          lemma.replace(/^-|^/, (dash) => (dash ? '' : '^')),
        );
        return {
          pattern: compile(`$(?<=${alternatives.join('|')})`, 'y', path),
          stems: Object.entries(stems).map(([changes, next]) => ({
            changes: changes
              .normalize('NFC')
              .split(' ')
              .map((change) => change.split('>')),
            next: continuation(next.join(' ')),
          })),
        };
      });
      return categories.split(' ').map((upos) => [upos, compiled] as const);
    }),
  );
  return ({ lemma, upos, feats }) => {
    const paradigm = byCategory.get(upos)?.find(({ pattern }) => {
      pattern.lastIndex = lemma.length;
      return pattern.test(lemma);
    });
    return (paradigm?.stems ?? UNINFLECTED).map(({ changes, next }) => ({
      lexical: rewrite(lemma, changes) + (paradigm ? BOUNDARY : ''),
      feats,
      next,
      upos,
      lemma,
    }));
  };
}

function lexemesOf({ words }: Description): Lexeme[] {
  return words.flatMap(({ lemmas, upos, feats }) =>
    lemmas.map((lemma) => ({ lemma, upos, feats })),
  );
}

/** The last file that has classes gives the grammar, and every file adds its words. */
function parseGrammar(files: readonly TextFile[]): Grammar {
  const descriptions = files.map((file) => parseYaml(file, morphologySchema));
  const index = Math.max(
    0,
    descriptions.findLastIndex((d) => Object.keys(d.classes).length > 0),
  );
  const [description, { name, text }] = [descriptions[index], files[index]];
  const fail: Fail = (path, reason) =>
    new EbroError('format', reason, 'Correct that entry', {
      file: name,
      line: lineInYaml(text, path),
    });
  const classes = compileClasses(description, fail);
  return {
    spelling: compileSpelling(description, fail),
    classes,
    inherent: new Map(Object.entries(description.inherent)),
    lexemes: descriptions.flatMap(lexemesOf),
    stemsOf: compileParadigms(description, classes, fail),
  };
}

export async function readGrammar(resources: Resources): Promise<Grammar> {
  const files = await readPackFiles(resources, 'morphology.yaml');
  if (files.length > 0) return parseGrammar(files);
  const owner = resources.pack
    ? `pack "${resources.pack.id}" has no`
    : 'the analyser needs a pack with';
  throw new EbroError('pack', `${owner} morphology.yaml`, 'Use a pack that has one, such as "es"');
}
