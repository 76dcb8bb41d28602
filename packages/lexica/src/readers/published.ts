// The formats of published lexica. Each reader gives scores from −5 to 5 at its default scale.
import { EbroError, messageOf, type TextFile } from '@ebro/core';
import type { XmlElement } from '@rgrove/parse-xml';
import { MAX_SCORE, type LexiconEntry } from '../lexicon.ts';
import { readLines, rowError } from './rows.ts';
import { checkScore, checkTerm, CLASS_SCORE } from './table.ts';

const TAGS = new Map(
  Object.entries({
    ADJ: ['a', 'adj'],
    ADV: ['r', 'adv'],
    NOUN: ['n', 'noun'],
    VERB: ['v', 'verb'],
  }).flatMap(([upos, names]) => names.map((name) => [name, upos] as const)),
);

function baseName({ name }: TextFile): string {
  return name.toLowerCase().split(/[/\\]/).at(-1) ?? '';
}

/** SO-CAL keeps a file for each part of speech, which only its name tells. */
export function soCalTag(file: TextFile): string | undefined {
  return TAGS.get(/(adj|adv|noun|verb)_dict/.exec(baseName(file))?.[1] ?? '');
}

/**
 * In a phrase, round brackets mark the head. Optional slots are dropped, and so are entries that
 * need a wildcard or a choice of words.
 */
export function parseSoCal(file: TextFile, scale?: number): LexiconEntry[] {
  const upos = soCalTag(file);
  return readLines(file).flatMap((row) => {
    const [, pattern = row.cells[0], score] = /^(.*\S)\s+(\S+)$/.exec(row.cells[0]) ?? [];
    const words = pattern.split('_').filter((word) => !/[?*]#?$/.test(word));
    const term = words.join('_').replace(/[()]/g, '');
    if (/[#[|]/.test(term)) return [];
    return { term: checkTerm(file, row, term), score: checkScore(file, row, score, scale), upos };
  });
}

/** Hu and Liu's lists and iSOL have one word a line; the file's name gives the sign. */
export function wordListSign(file: TextFile): number {
  const name = baseName(file);
  return Number(name.includes('positiv')) - Number(name.includes('negativ'));
}

export function parseWordList(file: TextFile, scale = CLASS_SCORE): LexiconEntry[] {
  const sign = wordListSign(file);
  if (sign === 0) {
    const remedy = 'Put "positive" or "negative" in its name';
    throw new EbroError('format', 'the word list has no polarity', remedy, { file: file.name });
  }
  return readLines(file)
    .filter(({ cells: [line] }) => !line.startsWith(';') && !line.startsWith('# '))
    .map((row) => ({
      term: checkTerm(file, row, row.cells[0]),
      score: checkScore(file, row, String(sign), scale),
    }));
}

/** Takes the polarity for the subject, or else that for the complement. */
export function parseSentiLex(file: TextFile, scale = CLASS_SCORE): LexiconEntry[] {
  return readLines(file).map((row) => {
    const [line] = row.cells;
    const head = /^(.+?)\.PoS=(\w+)/.exec(line);
    const values = Array.from(line.matchAll(/POL:N\d=(-?\d+)/g), ([, value]) => Number(value));
    if (!head || values.length === 0) {
      throw rowError(file, row, 'not a SentiLex entry', 'Write lemma.PoS=Adj;POL:N0=1');
    }
    const sign = Math.sign(values.find((value) => value !== 0) ?? 0);
    return {
      term: checkTerm(file, row, line.includes(';FLEX=') ? head[1].split(',')[0] : head[1]),
      score: checkScore(file, row, String(sign), scale),
      upos: TAGS.get(head[2].toLowerCase()),
    };
  });
}

const SENTICON_LAYERS = 7;

/** Each of ML-SentiCon's eight layers adds less reliable lemmas, scored from −1 to 1. */
export async function parseSentiCon(
  file: TextFile,
  scale = MAX_SCORE,
  layers = SENTICON_LAYERS,
): Promise<LexiconEntry[]> {
  const xml = await import('@rgrove/parse-xml');
  const inside = ({ children }: { children: unknown[] }): XmlElement[] =>
    children.filter((child) => child instanceof xml.XmlElement);
  let roots: XmlElement[];
  try {
    roots = inside(xml.parseXml(file.text, { includeOffsets: true }));
  } catch (error) {
    const reason = messageOf(error).split('\n')[0];
    throw new EbroError('format', reason, 'Mend the XML', { file: file.name });
  }
  const lemmas = roots
    .flatMap(inside)
    .filter(({ attributes }) => Number(attributes.level) <= layers)
    .flatMap(inside)
    .flatMap(inside);
  const row = { cells: [], line: 1 };
  let seen = 0;
  return lemmas.map(({ text, attributes, start }) => {
    row.line += file.text.slice(seen, start).split('\n').length - 1;
    seen = start;
    return {
      term: checkTerm(file, row, text),
      score: checkScore(file, row, attributes.pol, scale),
      upos: TAGS.get(attributes.pos),
    };
  });
}
