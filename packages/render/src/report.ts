import { paint, terminalTable, type Table, type TerminalOptions } from './terminal.ts';

export interface Curves {
  title: string;
  xLabel: string;
  /** Series of one `group` share a colour; by default each has its own. */
  series: { name: string; points: [number, number][]; dashed?: boolean; group?: string }[];
}

/** `counts[row][column]` is how often `labels[column]` was said for `labels[row]`. */
export interface HeatMap {
  title: string;
  labels: string[];
  counts: number[][];
}

/** Nodes in a ring, and how many items moved from one to another. */
export interface Graph {
  title: string;
  nodes: { name: string; good: boolean; before: number; after: number }[];
  edges: { from: number; to: number; count: number }[];
}

/** A word in its context, or a text alone. */
export interface Example {
  before: string;
  word?: string;
  after?: string;
}

export type Block =
  | ({ kind: 'table'; title?: string } & Table)
  | { kind: 'examples'; groups: { title: string; examples: Example[] }[] }
  | { kind: 'curves'; title: string; panels: Curves[] }
  | ({ kind: 'heat-map' } & HeatMap)
  | ({ kind: 'graph' } & Graph)
  /** Detail that a page folds away and a terminal leaves out. */
  | { kind: 'folded'; title: string; blocks: Block[] };

export interface Section {
  title: string;
  note?: string;
  blocks: Block[];
}

/** What a report says, as data that either a terminal or a page can show. */
export interface Report {
  title: string;
  note?: string;
  sections: Section[];
}

function blockText(block: Block, options: TerminalOptions): string {
  if (block.kind === 'table' && block.rows.length > 0) {
    const title = block.title === undefined ? '' : `  ${paint(block.title, options)}\n`;
    return `${title}${terminalTable(block, options, '  ')}\n`;
  }
  if (block.kind !== 'examples' || block.groups.length === 0) return '';
  const lines = block.groups.flatMap(({ title, examples }) => [
    `  ${paint({ text: title, style: 'accent' }, options)}\n`,
    ...examples.slice(0, 1).map(({ before, word, after = '' }) => {
      const cells = [before, { text: word ? `[${word}]` : '', style: 'strong' } as const, after];
      return `    ${cells
        .map((cell) => paint(cell, options))
        .join(' ')
        .trim()}\n`;
    }),
  ]);
  return `${lines.join('')}\n`;
}

/** The tables and examples of a report. Its charts need `@ebro/render/charts`. */
export function reportText(
  { title, note, sections }: Report,
  options: TerminalOptions = {},
): string {
  const heading = (text: string): string => `${paint({ text, style: 'strong' }, options)}\n`;
  const parts = sections.map((section) => {
    const body = section.blocks.map((block) => blockText(block, options)).join('');
    return body && heading(section.title) + body;
  });
  const lead = note === undefined ? '' : `${paint({ text: note, style: 'faint' }, options)}\n`;
  return `${`${heading(title)}${lead}\n${parts.join('')}`.trimEnd()}\n`;
}
