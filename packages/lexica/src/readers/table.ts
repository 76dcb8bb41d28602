// Ebro's own TSV, and any table of terms and scores that a spreadsheet saves.
import { stripAccents, UPOS_TAGS, type TextFile } from '@ebro/core';
import { LEXICON_VERSION, MAX_SCORE, type Affix, type Lexicon } from '../lexicon.ts';
import { normalizeTerm } from '../spelling.ts';
import { readRows, rowError, type Row } from './rows.ts';

/** The score of a term that is only known to be positive or negative. */
export const CLASS_SCORE = 3;

const MAX_TERM_LENGTH = 200;
const NUMBER = /^[-+−–]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i;
const CLASSES = [
  [/^posit(?:ive|iv[oa]|iu|iboa)$/i, CLASS_SCORE],
  [/^negat(?:ive|iv[oa]|iu|iboa)$/i, -CLASS_SCORE],
  [/^neutr(?:al|[oae]|oa)$/i, 0],
] as const;
const TOTAL = /^(?:(?:grand )?totals?|totales|total general|sum|suma|soma|guztira):?$/i;
const HEADINGS = {
  term: /^(?:term[oe]?|termino|entry|entrada|word|palabra|paraula|palavra|hitza|lemm?a|token)s?$/,
  score: /^(?:score|polari\w+|value|valor|balioa|puntua\w+|pontuacao|sentiment\w*|weight|peso)$/,
  upos: /^(?:u?pos|tag)$/,
};

interface Columns {
  term: number;
  score: number;
  upos: number;
}

function parseScore(cell = ''): number | undefined {
  if (!NUMBER.test(cell)) return CLASSES.find(([name]) => name.test(cell))?.[1];
  const score = Number(cell);
  return Number.isNaN(score) ? Number(cell.replace(',', '.').replace(/[−–]/, '-')) : score;
}

function hasScore(cells: readonly string[]): boolean {
  return cells.some((cell) => parseScore(cell) !== undefined);
}

function namedColumns({ cells }: Row): Columns | undefined {
  const names = cells.map((cell) => stripAccents(cell.toLowerCase()));
  const find = (heading: RegExp): number => names.findIndex((name) => heading.test(name));
  const [term, score, upos] = [HEADINGS.term, HEADINGS.score, HEADINGS.upos].map(find);
  return term >= 0 && score >= 0 ? { term, score, upos } : undefined;
}

/** A hashtag is a term, so a row that starts with `#` is a comment only if it has no score. */
function isComment({ cells }: Row): boolean {
  const [first] = cells;
  return first.startsWith('#') && (first.startsWith('# ') || !hasScore(cells));
}

/** Finds the heading, below any title. With none, the columns are term, score and tag. */
function layOut(rows: Row[]): { columns: Columns; body: Row[] } {
  const scored = rows.findIndex(({ cells }) => hasScore(cells));
  const top = scored < 0 ? rows : rows.slice(0, scored);
  const heading = top.findLastIndex((row) => namedColumns(row));
  const columns = heading < 0 ? undefined : namedColumns(top[heading]);
  if (columns) return { columns, body: rows.slice(heading + 1) };
  // People press Tab twice to line scores up.
  for (const row of rows) if (row.cells.includes('')) row.cells = row.cells.filter(Boolean);
  return { columns: { term: 0, score: 1, upos: 2 }, body: rows };
}

/** `total` is a word too, so a last row is a spreadsheet's total only if it holds the sum. */
function endsInTotal(body: readonly Row[], columns: Columns): boolean {
  if (body.length < 3 || !body.at(-1)?.cells.some((cell) => TOTAL.test(cell))) return false;
  const scores = body.map(({ cells }) => parseScore(cells.at(columns.score)) ?? NaN);
  const total = scores.pop() ?? NaN;
  return Math.abs(scores.reduce((sum, score) => sum + score) - total) < 0.01;
}

function checkVersion(file: TextFile, row: Row): void {
  const version = /^# ebro-lexicon (\d+)/.exec(row.cells.join(' '))?.[1];
  if (!version || Number(version) <= LEXICON_VERSION) return;
  const reason = `the lexicon is in version ${version} of its format, newer than ${LEXICON_VERSION}`;
  throw rowError(file, row, reason, 'Upgrade Ebro');
}

function checkTag(file: TextFile, row: Row, cell: string): string {
  if (UPOS_TAGS.has(cell.toUpperCase())) return cell.toUpperCase();
  const remedy = 'Use ADJ, NOUN, VERB or another, or head the columns "term" and "score"';
  throw rowError(file, row, `"${cell}" is not a Universal Dependencies tag`, remedy);
}

function parseAffix(file: TextFile, row: Row): Affix {
  const [patterns, bases, , tags] = [1, 2, 3, 4].map((at) => row.cells.at(at)?.match(/\S+/g) ?? []);
  const factor = parseScore(row.cells.at(3));
  const hasStem = (pattern: string): boolean => pattern.split('*').length === 2;
  if (factor === undefined || bases.length === 0 || ![...patterns, ...bases].every(hasStem)) {
    const remedy = 'Give patterns and bases with one * each, then a factor';
    throw rowError(file, row, 'the affix is incomplete', remedy);
  }
  return {
    patterns: patterns.map(normalizeTerm),
    bases: bases.map(normalizeTerm),
    factor,
    upos: tags.map((tag) => checkTag(file, row, tag)),
  };
}

export function checkScore(file: TextFile, row: Row, cell: string | undefined, scale = 1): number {
  const score = parseScore(cell);
  if (score === undefined) {
    const remedy = 'Write a term, then a score from -5 to 5; head the columns "term" and "score"';
    throw rowError(file, row, cell ? `"${cell}" is not a score` : 'the score is missing', remedy);
  }
  if (Math.abs(score * scale) <= MAX_SCORE) return score * scale;
  const remedy = 'Rescale the file with "ebro lexicon build --scale"';
  throw rowError(file, row, `the score ${score * scale} is outside -5 to 5`, remedy);
}

/** Published lexica join the words of a phrase with underscores. */
export function checkTerm(file: TextFile, row: Row, cell = ''): string {
  const spaced = cell.includes('_') && /\p{L}{2}/u.test(cell) ? cell.replaceAll('_', ' ') : cell;
  const term = normalizeTerm(spaced);
  if (term.includes('\x1b')) {
    throw rowError(file, row, 'the term holds a terminal escape code', 'Remove it');
  }
  if (term && term.length <= MAX_TERM_LENGTH) return term;
  const reason = term ? `the term is over ${MAX_TERM_LENGTH} characters` : 'the term is missing';
  throw rowError(file, row, reason, 'Write a word or a short phrase');
}

export async function parseTable(file: TextFile, scale?: number): Promise<Lexicon> {
  const lexicon: Lexicon = { entries: [], affixes: [] };
  const rows: Row[] = [];
  for (const row of await readRows(file)) {
    if (isComment(row)) checkVersion(file, row);
    else if (row.cells[0] === '@affix') lexicon.affixes.push(parseAffix(file, row));
    else rows.push(row);
  }
  const { columns, body } = layOut(rows);
  for (const row of endsInTotal(body, columns) ? body.slice(0, -1) : body) {
    const tag = columns.upos < 0 ? undefined : row.cells.at(columns.upos);
    lexicon.entries.push({
      term: checkTerm(file, row, row.cells.at(columns.term)),
      score: checkScore(file, row, row.cells.at(columns.score), scale),
      upos: tag ? checkTag(file, row, tag) : undefined,
    });
  }
  return lexicon;
}
