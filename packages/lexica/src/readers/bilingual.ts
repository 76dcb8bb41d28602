import type { TextFile } from '@ebro/core';
import type { WordPair } from '../merge.ts';
import { normalizeTerm } from '../spelling.ts';
import { readRows, rowError } from './rows.ts';

/** Reads a word and one translation from each row, in lower case. Further columns are ignored. */
export async function parseBilingual(file: TextFile): Promise<WordPair[]> {
  const rows = (await readRows(file)).filter(({ cells }) => !/^#( |$)/.test(cells[0]));
  return rows.map((row) => {
    const [source, target] = row.cells;
    if (source && target) return [normalizeTerm(source), normalizeTerm(target)];
    throw rowError(file, row, 'the row is not a pair', 'Write a word, a tab and its translation');
  });
}
