// A full-form list: form, lemma, tag and features on each row, or the columns that a heading names.
import { EbroError, UPOS_TAGS, type FormEntry, type TextFile } from '@ebro/core';
import { readRows, rowError, type Row } from '../readers/rows.ts';
import type { FormLexicon } from './lexicon.ts';

const VERSION = 1;
const FIELDS = ['form', 'lemma', 'upos', 'feats', 'xpos'] as const;
const HEADINGS = new Set<string>([...FIELDS, 'tag']);
const FEATURES = /^[^=|\s]+=[^=|\s]+(\|[^=|\s]+=[^=|\s]+)*$/;

function isHeading({ cells }: Row): boolean {
  return cells.filter((cell) => HEADINGS.has(cell.toLowerCase())).length > 1;
}

function isComment(file: TextFile, row: Row): boolean {
  const line = row.cells.join(' ');
  const version = Number(/^# ebro-forms (\d+)/.exec(line)?.[1]);
  if (version > VERSION) {
    const reason = `the list is in version ${version} of its format, newer than ${VERSION}`;
    throw rowError(file, row, reason, 'Upgrade Ebro');
  }
  return row.cells[0].startsWith('# ') || version > 0;
}

/** A column called `tag` holds UPOS if most of its cells are UPOS, and otherwise native tags. */
function resolveTag(columns: string[], rows: readonly Row[]): string[] {
  const at = columns.indexOf('tag');
  if (at < 0) return columns;
  const tags = rows.map(({ cells }) => cells.at(at) ?? '').filter((tag) => tag && tag !== '_');
  const universal = tags.filter((tag) => UPOS_TAGS.has(tag.toUpperCase())).length;
  return columns.with(at, universal >= tags.length / 2 ? 'upos' : 'xpos');
}

export async function parseFormLexicon(file: TextFile): Promise<FormEntry[]> {
  const all = (await readRows(file)).filter((row) => !isComment(file, row));
  const heading = all.slice(0, 10).findIndex(isHeading);
  const rows = all.slice(heading + 1);
  if (rows.length === 0) {
    throw new EbroError('format', 'there are no forms', 'List one a row', { file: file.name });
  }
  const named = heading < 0 ? undefined : all[heading].cells.map((cell) => cell.toLowerCase());
  const columns = resolveTag(named ?? ['form', 'lemma', 'tag', 'feats'], rows);
  const places = FIELDS.map((field) => columns.indexOf(field));
  return rows.map((row) => {
    const [form, lemma, tag, feats, xpos] = places.map((at, field) => {
      const cell = at < 0 ? undefined : row.cells.at(at)?.normalize();
      return cell === '' || (cell === '_' && field > 0) ? undefined : cell;
    });
    const fail = (reason: string): EbroError =>
      rowError(file, row, reason, 'Write form, lemma, tag and features, with _ for none');
    if (!form || !(lemma ?? tag ?? xpos)) throw fail('a form and its lemma or tag are needed');
    if (!named && !tag && !xpos && UPOS_TAGS.has(lemma ?? '') && lemma !== form) {
      throw fail(`"${lemma ?? ''}" is in the lemma's column`);
    }
    const upos = tag?.toUpperCase();
    if (upos && !UPOS_TAGS.has(upos)) throw fail(`"${upos}" is not a Universal Dependencies tag`);
    if (feats && !FEATURES.test(feats)) throw fail(`"${feats}" is not a list of features`);
    return { form, lemma, upos, feats, xpos };
  });
}

export function formatFormLexicon(lexicon: FormLexicon): string {
  const quote = (cell = '_'): string =>
    /["\t\n\r]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const rows = [...lexicon].flatMap(([form, readings]) =>
    readings.map(({ lemma, upos, feats, xpos }) => [form, lemma, upos, feats, xpos].map(quote)),
  );
  return `# ebro-forms ${VERSION}\n${[FIELDS, ...rows].map((row) => `${row.join('\t')}\n`).join('')}`;
}
