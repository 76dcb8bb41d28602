import type { Passage, Sentence } from '@ebro/core';
import { conlluBlock } from './conllu-writer.ts';
import { oneLine } from './messages.ts';
import type { Part, WriterSpec } from './output.ts';
import { wordCells } from './table-writer.ts';
import { formatTagged } from './tagged-writer.ts';

function formatText({ words, order }: Sentence): string {
  const forms = order ? order.map((index) => words[index].form) : words.map(({ form }) => form);
  return `${oneLine(forms.join(' '))}\n`;
}

function sentenceFormatter({
  format,
  content,
  tagColumn,
}: WriterSpec): ((sentence: Sentence) => Part) | undefined {
  const wantsWords = content === 'annotation';
  switch (format) {
    case 'conllu':
      return conlluBlock;
    case 'text':
      return wantsWords ? formatText : undefined;
    case 'jsonl':
      return wantsWords ? (sentence) => JSON.stringify(sentence) : undefined;
    case 'csv':
    case 'tsv':
    case 'xlsx':
      return wantsWords ? (sentence) => JSON.stringify(wordCells(sentence)) : undefined;
    default:
      return (sentence) => formatTagged(sentence, format, tagColumn);
  }
}

/**
 * The costly half of writing: a part for each sentence, or none if the output has no words. It
 * depends on the passage alone, so it can run in any worker.
 */
export function createSerializer(spec: WriterSpec): (passage: Passage) => Part[] {
  const format = sentenceFormatter(spec);
  return ({ sentences }) => (format ? sentences.map(format) : []);
}
