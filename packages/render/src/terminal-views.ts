import type { Reason, Sentence, Sentiment } from '@ebro/core';
import { paint, terminalTable, type Cell, type TerminalOptions } from './terminal.ts';
import { isOwnTrigger, quoteWords, signed, toneOf, toneOfLabel } from './text.ts';
import { wordTable } from './word-table.ts';

const INDENT = '  ';

function scoreCell(value: number): Cell {
  return { text: signed(value), style: toneOf(value) };
}

/** The sentence, then a line for each word. */
export function analysisText(sentence: Sentence, options: TerminalOptions = {}): string {
  const title = paint({ text: sentence.text, style: 'strong' }, options);
  return `${title}\n${terminalTable(wordTable(sentence), options, INDENT)}\n`;
}

/** Which word gave what and which rule changed what; empty when no word gave anything. */
export function opinionText(sentence: Sentence, options: TerminalOptions = {}): string {
  const { contributions = [], changes = [] } = sentence.opinion?.trace ?? {};
  const words = contributions.map(({ text, value, share }): Cell[] => [
    { text, style: 'strong' },
    signed(value),
    scoreCell(share),
  ]);
  const rules = changes.map((change): Cell[] => [
    { text: change.rule, style: 'accent' },
    { text: isOwnTrigger(sentence, change) ? '' : change.text, style: 'strong' },
    quoteWords(sentence, change.scope),
    signed(change.before),
    scoreCell(change.after),
  ]);
  return [
    { header: ['word', 'lexicon', 'share'], rows: words },
    { header: ['rule', 'trigger', 'scope', 'before', 'after'], rows: rules },
  ]
    .filter(({ rows }) => rows.length > 0)
    .map((table) => `${terminalTable(table, options, INDENT)}\n`)
    .join('');
}

/** What weighed most in a document's label. */
export function reasonsText(reasons: readonly Reason[], options: TerminalOptions = {}): string {
  if (reasons.length === 0) return `${INDENT}No word carries an opinion.\n\n`;
  const rows = reasons.map(({ text, weight, modifiers = [] }): Cell[] => [
    { text: modifiers.length > 0 ? `${text} (${modifiers.join(', ')})` : text, style: 'strong' },
    scoreCell(weight),
  ]);
  return `${terminalTable({ header: ['word', 'weight'], rows }, options, INDENT)}\n`;
}

/** The label, score and language, padded so that one document a line makes columns. */
export function verdictText(sentiment?: Sentiment, options: TerminalOptions = {}): string {
  if (!sentiment) return paint({ text: 'no result'.padEnd(19), style: 'faint' }, options);
  const { label, score, lang = '' } = sentiment;
  const cells: Cell[] = [
    { text: label.padEnd(8), style: toneOfLabel(label, score) },
    signed(score).padStart(5),
    { text: lang.padEnd(2), style: 'faint' },
  ];
  return cells.map((cell) => paint(cell, options)).join('  ');
}
