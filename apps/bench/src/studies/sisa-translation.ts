import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { EbroError, hashText } from '@ebro/core';
import { normalizeTerm, type WordPair } from '@ebro/lexica';
import { cachePath, writeCache } from '../cache.ts';
import { readLines } from '../data.ts';
import type { Iberian } from './sisa-paper.ts';

const PACKAGES =
  'apertium apertium-lex-tools cg3 apertium-spa-cat apertium-es-gl apertium-es-pt apertium-eu-es';
const MODES = { ca: 'spa-cat', gl: 'es-gl', pt: 'es-pt' };
const BASQUE_DICTIONARY = '/usr/share/apertium/apertium-eu-es/eu-es.autobil.bin';
/** Apertium marks what it cannot analyse, transfer or generate with `*`, `@` or `#`. */
const KNOWN_WORD = /^\p{L}[\p{L}·-]*$/u;

/** Puts each item in a paragraph of its own, so that none is read in its neighbour's context. */
function runCached(command: string[], items: readonly string[]): string[] {
  const input = items.join('\n\n');
  const name = `apertium-${hashText(command.join(' ') + input).toString(16)}.txt`;
  if (existsSync(cachePath(name))) return readFileSync(cachePath(name), 'utf8').split('\n\n');
  // The apertium script opens /dev/stdin, which has to be a real pipe.
  const piped = ['-c', 'cat | "$@"', 'sh', ...command];
  const { stdout, stderr } = spawnSync('sh', piped, { input, encoding: 'utf8' });
  const output = stdout.split('\n\n');
  // The script's status does not tell that one of its programs is missing.
  if (output.length !== items.length) {
    const reason = `"${command.join(' ')}" failed: ${stderr.trim()}`;
    throw new EbroError('file', reason, `Install Debian's ${PACKAGES}`);
  }
  writeCache(name, stdout);
  return output;
}

function translateWords(words: readonly string[], mode: string): WordPair[] {
  return runCached(['apertium', mode], words).map((word, index) => [words[index], word.trim()]);
}

/** The Basque pair runs only towards Spanish, so every Basque lemma goes through its dictionary. */
function invertBasque(): WordPair[] {
  const units = readLines('morphology/eu_apertium.tsv.gz').flatMap((line) => {
    const [, lemma, tag] = line.split('\t');
    const [stem] = tag.split('+');
    return /^<(n|adj|adv|preadv|vblex)>/.test(stem) ? `^${lemma}${stem}$` : [];
  });
  return runCached(['lt-proc', '-b', BASQUE_DICTIONARY], [...new Set(units)]).map((unit) => {
    const [basque, spanish] = unit
      .slice(1)
      .split('/')
      .map((side) => side.split('<')[0]);
    return [spanish, basque];
  });
}

/** Spanish words with their translations. Unknown words and phrases are left out. */
export function translate(words: readonly string[], language: Iberian): WordPair[] {
  const known = words.filter((word) => KNOWN_WORD.test(word));
  if (language === 'es') return known.map((word) => [word, word]);
  const pairs = language === 'eu' ? invertBasque() : translateWords(known, MODES[language]);
  return pairs
    .filter(([, target]) => KNOWN_WORD.test(target))
    .map(([source, target]) => [source, normalizeTerm(target)]);
}
