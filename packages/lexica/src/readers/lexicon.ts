import { EbroError, type TextFile } from '@ebro/core';
import { averageDuplicates, type Lexicon, type LexiconEntry } from '../lexicon.ts';
import {
  parseSentiCon,
  parseSentiLex,
  parseSoCal,
  parseWordList,
  soCalTag,
  wordListSign,
} from './published.ts';
import { parseTable } from './table.ts';

export const LEXICON_FORMATS = ['table', 'socal', 'ml-senticon', 'word-list', 'sentilex'] as const;
export type LexiconFormat = (typeof LEXICON_FORMATS)[number];

export interface LexiconOptions {
  /** By default, from the file's content and name. */
  format?: LexiconFormat;
  /** Multiplies each score: by default 5 for ML-SentiCon, 3 for word lists and SentiLex, else 1. */
  scale?: number;
  /** How many of ML-SentiCon's layers to read; by default 7. */
  layers?: number;
  /** Leaves out phrases. */
  singleWords?: boolean;
}

const HEADER = '# ebro-lexicon';

function formatOf(file: TextFile): LexiconFormat {
  const start = file.text.slice(0, 4000);
  if (start.includes(HEADER)) return 'table';
  if (start.includes('<senticon')) return 'ml-senticon';
  if (start.includes('.PoS=')) return 'sentilex';
  if (soCalTag(file)) return 'socal';
  const hasColumns = /^[^;#\n].*[\t;,] *\S/m.test(start);
  return wordListSign(file) !== 0 && !hasColumns ? 'word-list' : 'table';
}

const PUBLISHED: Record<
  Exclude<LexiconFormat, 'table'>,
  (file: TextFile, scale?: number, layers?: number) => LexiconEntry[] | Promise<LexiconEntry[]>
> = {
  socal: parseSoCal,
  'ml-senticon': parseSentiCon,
  'word-list': parseWordList,
  sentilex: parseSentiLex,
};

/** Reads a polarity lexicon. A term that is listed twice with one tag gets its mean score. */
export async function parseLexicon(file: TextFile, options: LexiconOptions = {}): Promise<Lexicon> {
  const { format = formatOf(file), scale, layers, singleWords } = options;
  if (file.text.includes('\0')) {
    const remedy = 'Save it as UTF-8 CSV or TSV';
    throw new EbroError('format', 'the lexicon is not a text file', remedy, { file: file.name });
  }
  const { entries, affixes } =
    format === 'table'
      ? await parseTable(file, scale)
      : { entries: await PUBLISHED[format](file, scale, layers), affixes: [] };
  if (entries.length + affixes.length === 0 && !file.text.includes(HEADER)) {
    const remedy = 'Write a term and its score on each line';
    throw new EbroError('format', 'the lexicon has no entries', remedy, { file: file.name });
  }
  const kept = singleWords ? entries.filter(({ term }) => !term.includes(' ')) : entries;
  return { entries: averageDuplicates(kept), affixes };
}
