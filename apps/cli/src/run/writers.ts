import type { Passage } from '@ebro/core';
import {
  createSerializer,
  createWriter,
  OUTPUT_FORMATS,
  rowFields,
  sentimentOf,
  type OutputSpec as FileSpec,
  type Part,
  type Writer,
} from '@ebro/formats';

export const FORMATS = [...OUTPUT_FORMATS, 'table', 'html'] as const;

export type Format = (typeof FORMATS)[number];

export interface OutputSpec extends Omit<FileSpec, 'format'> {
  format: Format;
  color?: boolean;
  /** Writes each sentence's words as its `order` layer says. */
  reordered?: boolean;
}

/** The part of writing that any thread can do: a part for each sentence. */
export async function loadSerializer(spec: OutputSpec): Promise<(passage: Passage) => Part[]> {
  const { format } = spec;
  const serialize =
    format === 'table' || format === 'html'
      ? (await import('@ebro/render')).createRenderer({ ...spec, format })
      : createSerializer({ ...spec, format });
  // The writer of plain text follows the order by itself.
  if (!spec.reordered || format === 'text') return serialize;
  const { reorder } = await import('@ebro/reordering');
  return (passage) => {
    const sentences = passage.sentences.map((one) => ({ ...reorder(one), order: one.order }));
    return serialize({ ...passage, sentences });
  };
}

/** The part that needs the documents in order: headers, numbering and results. */
export async function loadWriter(spec: OutputSpec): Promise<Writer<Part>> {
  const { format } = spec;
  if (format !== 'table' && format !== 'html') return createWriter({ ...spec, format });
  const display = (await import('@ebro/render')).createDisplay({ ...spec, format });
  return {
    begin: (input) => display.begin(input),
    write(piece, parts: readonly string[], result) {
      const fields = piece.row && rowFields(piece.row);
      const sentiment = sentimentOf(piece, result);
      return display.write({ ...piece, fields }, parts, { ...result, sentiment });
    },
    end: () => Promise.resolve(display.end()),
  };
}
