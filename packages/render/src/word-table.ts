import type { Sentence, Word } from '@ebro/core';
import type { Style, Table } from './terminal.ts';

interface Column {
  name: string;
  value(word: Word, index: number): string | undefined;
  style?: Style;
}

const COLUMNS: readonly Column[] = [
  { name: '#', value: (_, index) => String(index + 1), style: 'faint' },
  { name: 'word', value: ({ form }) => form, style: 'strong' },
  { name: 'lemma', value: ({ lemma }) => lemma },
  { name: 'upos', value: ({ upos }) => upos, style: 'accent' },
  { name: 'xpos', value: ({ xpos }) => xpos, style: 'accent' },
  { name: 'lang', value: ({ lang }) => lang },
  { name: 'head', value: ({ head }) => head?.toString() },
  { name: 'relation', value: ({ deprel }) => deprel },
  { name: 'features', value: ({ feats }) => feats?.replaceAll('|', ' '), style: 'faint' },
];

/** A row for each word, and a column for each layer that the sentence has. */
export function wordTable({ words }: Sentence): Table {
  const columns = COLUMNS.filter((column) => words.some((word, at) => column.value(word, at)));
  return {
    header: columns.map(({ name }) => name),
    rows: words.map((word, at) =>
      columns.map((column) => ({ text: column.value(word, at) ?? '', style: column.style })),
    ),
  };
}
