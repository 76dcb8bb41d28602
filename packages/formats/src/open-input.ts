import type { Document } from '@ebro/core';
import { ConlluParser } from './conllu-parser.ts';
import { readCorpus } from './corpus-reader.ts';
import { peek, TextStream } from './decode.ts';
import { inputFormatOf } from './extensions.ts';
import {
  piecesOf,
  TAGGED_FORMATS,
  type Content,
  type Input,
  type InputFormat,
  type Piece,
  type ReadOptions,
  type Source,
} from './input.ts';
import { readJsonl } from './jsonl-reader.ts';
import { TaggedParser } from './tagged-parser.ts';
import { readLines, readText } from './text-reader.ts';

const ANNOTATED = new Set<InputFormat>(['conllu', ...TAGGED_FORMATS]);

async function readContent(
  source: Source,
  format: InputFormat,
  options: ReadOptions,
): Promise<Content> {
  const stream = new TextStream(source, options.encoding);
  switch (format) {
    case 'text':
      return { batches: readText(stream, options) };
    case 'lines':
      return { batches: readLines(stream) };
    case 'jsonl':
      return readJsonl(stream, options);
    case 'csv':
    case 'tsv':
      return (await import('./csv-reader.ts')).readCsv(
        stream,
        format === 'csv' ? ',' : '\t',
        options,
      );
    case 'xlsx':
      return (await import('./xlsx-reader.ts')).readXlsx(source, options);
    case 'conllu':
      return { batches: readCorpus(stream.lines(), new ConlluParser(source.name), options) };
    default:
      return peek(stream.lines(), (head, lines) => {
        const parser = new TaggedParser(source.name, format, head, options.tagColumn);
        return { batches: readCorpus(lines, parser, options) };
      });
  }
}

async function* withoutEmpty(batches: Content['batches']): AsyncIterable<Piece[]> {
  for await (const batch of batches) if (batch.length > 0) yield batch;
}

/** Reads as far as a table's header. The rest is read as `batches` is walked. */
export async function openInput(source: Source, options: ReadOptions = {}): Promise<Input> {
  const format = options.format ?? inputFormatOf(source.name) ?? 'text';
  const { table, batches } = await readContent(source, format, options);
  return {
    name: source.name,
    format,
    annotated: ANNOTATED.has(format),
    table,
    batches: withoutEmpty(batches),
  };
}

/** A string as an input: one document, unless `options` names another format. */
export async function textInput(text: string, options: ReadOptions = {}): Promise<Input> {
  const name = 'text';
  if (options.format === undefined || options.format === 'text') {
    return { name, format: 'text', annotated: false, batches: withoutEmpty([piecesOf(text, '1')]) };
  }
  return openInput(
    { name, bytes: [new TextEncoder().encode(text)] },
    { ...options, encoding: 'utf-8' },
  );
}

/** The whole input in memory, for training and scoring. */
export async function readDocuments({ batches }: Input): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const batch of batches) {
    for (const { passage, first, label } of batch) {
      if (first) documents.push({ id: passage.documentId, text: '', sentences: [], label });
      const document = documents[documents.length - 1];
      document.text += passage.text;
      document.sentences.push(...passage.sentences);
    }
  }
  return documents;
}
