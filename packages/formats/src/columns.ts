import { EbroError, stripAccents } from '@ebro/core';
import type { ReadOptions } from './input.ts';
import { quote } from './messages.ts';

const TEXT_HEADINGS = new Set('text texts texto textos testu testua'.split(' '));

/** What exports call a text in the packs' languages, with no accents and no plural ending. */
const TEXT_WORDS = new Set(
  `text texto testu testua review resena ressenya resenha opinion opinio opiniao opinioes iritzi
   iritzia iritziak comment comentario comentari iruzkin iruzkina iruzkinak critica feedback body
   content contenido contingut contido conteudo tweet tuit message mensaje missatge mensaxe mensagem
   mezua sentence frase esaldia`.split(/\s+/),
);
const FILLERS = new Set('de del la da do of the full cliente customer'.split(' '));
const MAX_HEADING_LENGTH = 200;
const MAX_LISTED = 30;

/** Indices in the header. */
export interface Columns {
  texts: number[];
  label?: number;
  id?: number;
}

export function fold(heading: string): string {
  return stripAccents(heading.slice(0, MAX_HEADING_LENGTH)).trim().toLowerCase();
}

/** `Comentarios`, `review_text` and `Texto de la reseña` name a text; `review_id` does not. */
function namesText(heading: string): boolean {
  const words = heading.split(/[\s_.-]/).filter((word) => !FILLERS.has(word));
  const isText = (word: string): boolean =>
    [word, word.replace(/s$/, ''), word.replace(/es$/, '')].some((stem) => TEXT_WORDS.has(stem));
  return words.length > 0 && words.every(isText);
}

function plainTextColumn(folded: readonly string[]): number {
  for (const test of [(heading: string) => TEXT_HEADINGS.has(heading), namesText]) {
    const found = folded.filter(test);
    if (found.length > 0) return found.length === 1 ? folded.indexOf(found[0]) : -1;
  }
  return -1;
}

function labelNames({ labelColumn = [] }: ReadOptions): readonly string[] {
  return typeof labelColumn === 'string' ? [labelColumn] : labelColumn;
}

/** With −1 for each wanted column that the header lacks. */
function locateColumns(header: readonly string[], options: ReadOptions): Columns {
  const folded = header.map(fold);
  const find = (name: string): number =>
    header.includes(name) ? header.indexOf(name) : folded.indexOf(fold(name));
  const labels = labelNames(options).map(find);
  return {
    texts: options.textColumns?.map(find) ?? [plainTextColumn(folded)],
    label: labels.find((index) => index >= 0) ?? labels.at(0),
    id: folded.includes('id') ? folded.indexOf('id') : undefined,
  };
}

export function findColumns(header: readonly string[], options: ReadOptions): Columns | undefined {
  const columns = locateColumns(header, options);
  return columns.texts.includes(-1) || columns.label === -1 ? undefined : columns;
}

export function listNames(names: readonly string[]): string {
  const shown = names.filter((name) => name.trim()).map(quote);
  if (shown.length === 0) return 'none';
  return shown.slice(0, MAX_LISTED).join(', ') + (shown.length > MAX_LISTED ? ', …' : '');
}

/** Says which column `header` lacks. `listing` tells the user what the file does have. */
export function missingColumn(
  file: string,
  header: readonly string[],
  options: ReadOptions,
  listing = `the columns are ${listNames(header)}`,
): EbroError {
  const missing = locateColumns(header, options).texts.indexOf(-1);
  const name = missing < 0 ? labelNames(options).at(0) : options.textColumns?.[missing];
  const reason =
    name === undefined ? 'no one column is plainly the text' : `no column is named ${quote(name)}`;
  const flag = missing < 0 ? '--label-column' : '--text-column';
  const headless = header.length === 1 ? ', or use --from lines if there is no header' : '';
  return new EbroError('option', `${reason}; ${listing}`, `Name it with ${flag}${headless}`, {
    file,
  });
}
