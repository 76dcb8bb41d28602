import type { Reason, Sentence } from '@ebro/core';
import type { Piece, Table } from './input.ts';
import {
  rounded,
  rowOf,
  sentimentOf,
  type DocumentResult,
  type WriterSpec,
  type Writer,
} from './output.ts';
import { rowCells, type Cell } from './row.ts';

/** Where a table's rows go. `header` may have grown since the last call. */
export interface Sink {
  write(header: readonly string[], rows: readonly (readonly Cell[])[]): string;
  end(header: readonly string[]): Promise<string | Uint8Array>;
}

const WORD_COLUMNS = 'document sentence id form lemma upos xpos feats head deprel lang'.split(' ');
const RESULT_COLUMNS = ['sentiment_label', 'sentiment_score', 'sentiment_lang', 'sentiment_why'];
const NO_TABLE: Table = { header: ['id', 'text'], names: ['id', 'text'] };

export function wordCells({ words }: Sentence): Cell[][] {
  return words.map(({ form, lemma, upos, xpos, feats, head, deprel, lang }, index) =>
    [index + 1, form, lemma, upos, xpos, feats, head, deprel, lang].map((cell) => cell ?? null),
  );
}

function formatReason({ text, weight, modifiers = [] }: Reason): string {
  const changes = modifiers.length > 0 ? ` (${modifiers.join(', ')})` : '';
  return `${text}${changes} ${weight > 0 ? '+' : ''}${Number(weight.toFixed(2))}`;
}

function resultCells(piece: Piece, result?: DocumentResult): Cell[] {
  const sentiment = sentimentOf(piece, result);
  if (!sentiment)
    return [null, null, piece.passage.text.trim() ? (result?.lang ?? null) : null, null];
  const { label, score, lang = result?.lang, why } = sentiment;
  return [label, rounded(score), lang ?? null, why?.map(formatReason).join('; ') ?? null];
}

/** The output's columns. Inputs share those that they name alike, and a result replaces an older one. */
class ColumnSet {
  readonly header: string[] = [];
  readonly #indices = new Map<string, number>();

  indexOf(name: string, heading = name): number {
    const index = this.#indices.get(name) ?? this.header.push(heading) - 1;
    this.#indices.set(name, index);
    return index;
  }

  arrange(fields: readonly [string, Cell][]): Cell[] {
    const cells = new Map(fields.map(([name, cell]) => [this.indexOf(name), cell]));
    return this.header.map((_, index) => cells.get(index) ?? null);
  }
}

/** A row for each word, or each input row with its result. The first input sets the dialect. */
export function tableWriter(
  { content, explain }: WriterSpec,
  createSink: (table?: Table) => Sink,
): Writer {
  const columns = new ColumnSet();
  const results = RESULT_COLUMNS.slice(0, explain ? 4 : 3);
  const added = { annotation: WORD_COLUMNS, sentiment: results, rows: [] }[content];
  let sink: Sink | undefined;
  let sentence = 0;
  const wordRows = ({ passage, first }: Piece, parts: readonly string[]): Cell[][] => {
    if (first) sentence = 0;
    return parts.flatMap((part) => {
      sentence++;
      return (JSON.parse(part) as Cell[][]).map((cells) => [
        passage.documentId,
        sentence,
        ...cells,
      ]);
    });
  };
  const resultRows = (piece: Piece, result?: DocumentResult): Cell[][] => {
    if (!piece.last) return [];
    const cells = resultCells(piece, result);
    const fields = added.map((name, index): [string, Cell] => [name, cells[index]]);
    return [columns.arrange([...rowCells(rowOf(piece)), ...fields])];
  };
  return {
    begin({ table }) {
      const { names, header } = table ?? NO_TABLE;
      if (content !== 'annotation')
        names.forEach((name, index) => columns.indexOf(name, header[index]));
      for (const name of added) columns.indexOf(name);
      sink ??= createSink(table);
      return sink.write(columns.header, []);
    },
    write(piece, parts, result) {
      const rows = content === 'annotation' ? wordRows(piece, parts) : resultRows(piece, result);
      return (sink ??= createSink()).write(columns.header, rows);
    },
    end: () => (sink ?? createSink()).end(columns.header),
  };
}
