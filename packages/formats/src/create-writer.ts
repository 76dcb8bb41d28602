import type { Sentiment } from '@ebro/core';
import { textOf } from './bytes.ts';
import { isFresh, withSentenceId } from './conllu-writer.ts';
import { jsonlWriter } from './jsonl-writer.ts';
import { oneLine } from './messages.ts';
import {
  plainWriter,
  rounded,
  sentimentOf,
  type Part,
  type WriterSpec,
  type Writer,
} from './output.ts';
import { tableWriter } from './table-writer.ts';

const LEADING_DOCUMENT_LINE = /^(?:# newdoc.*\n)?/;
const EARLIER_RESULT = /^# sentiment_(?:label|score|lang) = .*\n/gm;

function resultComments({ label, score, lang }: Sentiment): string {
  const language = lang ? `# sentiment_lang = ${lang}\n` : '';
  return `# sentiment_label = ${oneLine(label)}\n# sentiment_score = ${rounded(score)}\n${language}`;
}

/** Fresh sentences are numbered through the whole output, so ids are unique whatever the inputs. */
function conlluWriter(): Writer<Uint8Array> {
  let count = 0;
  let pendingId: string | undefined;
  return plainWriter((piece, parts, result) => {
    if (piece.first) pendingId = piece.passage.documentId;
    if (parts.length === 0) return '';
    const opening = pendingId === undefined ? '' : `# newdoc id = ${oneLine(pendingId)}\n`;
    pendingId = undefined;
    const blocks = parts.map((part) => withSentenceId(part, ++count));
    const sentiment = sentimentOf(piece, result);
    const comments = sentiment ? resultComments(sentiment) : '';
    if (isFresh(parts[0])) return [opening + comments, blocks];
    if (!sentiment) return blocks;
    const first = textOf(parts[0])
      .replace(EARLIER_RESULT, '')
      .replace(LEADING_DOCUMENT_LINE, (line) => line + comments);
    return blocks.with(0, first);
  });
}

function labelWriter(): Writer {
  return plainWriter((piece, _, result) => {
    if (!piece.last) return '';
    const sentiment = sentimentOf(piece, result);
    return sentiment ? `${oneLine(sentiment.label)}\t${rounded(sentiment.score)}\n` : '\n';
  });
}

/** The cheap half of writing, which joins serialised passages in order. */
export async function createWriter(spec: WriterSpec): Promise<Writer<Part>> {
  const { format, content } = spec;
  if (format === 'conllu') return conlluWriter();
  if (format === 'jsonl') return jsonlWriter(spec);
  if (format === 'text' && content === 'sentiment') return labelWriter();
  if (format === 'xlsx') return tableWriter(spec, (await import('./xlsx-sink.ts')).xlsxSink);
  if (format === 'csv' || format === 'tsv') {
    const { csvSink } = await import('./csv-sink.ts');
    return tableWriter(spec, (table) => csvSink(format, table?.dialect));
  }
  return plainWriter((_, parts) => parts);
}
