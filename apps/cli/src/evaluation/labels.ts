import { EbroError } from '@ebro/core';
import { rowFields, type Input, type Piece } from '@ebro/formats';
import { shorten } from '@ebro/render';

export interface Labels {
  name: string;
  items: string[];
  /** Each row's `id` and `text`, where the file has such columns. */
  ids: (string | undefined)[];
  texts: (string | undefined)[];
}

/** Ebro's own output keeps the gold `label` beside its result, so the result is looked for first. */
export const SYSTEM_LABEL_COLUMNS = [
  'sentiment.label',
  'sentiment_label',
  'prediction',
  'predicted',
  'label',
];
export const GOLD_LABEL_COLUMNS = ['label', 'sentiment.label', 'sentiment_label'];

const NO_LABEL = '(none)';
const MAX_LABEL_LENGTH = 60;
const TAGGED_WORDS = /\S\/\S+\s+\S+\/\S|\t/;

function tidy(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim();
}

function labelOf({ passage, label }: Piece, { name, format }: Input): string {
  if (format !== 'lines') return label ?? '';
  const line = passage.text.trim();
  if (line.length <= MAX_LABEL_LENGTH && !TAGGED_WORDS.test(line)) return line;
  const reason = `${JSON.stringify(shorten(line, 40))} is not a label`;
  throw new EbroError('format', reason, "Name the file's format with --from or --system-from", {
    file: name,
  });
}

/** One label for each row or line, without regard to case. */
export async function readLabels(input: Input): Promise<Labels> {
  const labels: Labels = { name: input.name, items: [], ids: [], texts: [] };
  for await (const batch of input.batches) {
    for (const piece of batch.filter(({ first }) => first)) {
      const label = tidy(labelOf(piece, input)).toLowerCase();
      if (label === '' && input.format === 'lines') continue;
      const fields = new Map(
        rowFields(piece.row).map(([name, text]) => [tidy(name).toLowerCase(), tidy(text)]),
      );
      labels.items.push(label || NO_LABEL);
      labels.ids.push(fields.get('id'));
      labels.texts.push(fields.get('text'));
    }
  }
  return labels;
}

/** Refuses files whose rows differ in text (or, with none, in id) or number, at the first such row. */
export function checkRows(gold: Labels, system: Labels): void {
  const fail = (row: number, expected: string, found: string): never => {
    const reason = `the files differ at record ${row + 1}: ${gold.name} ${expected}, but ${system.name} ${found}`;
    throw new EbroError('format', reason, 'Give the same records in the same order');
  };
  const has = (value: string): string => `has ${JSON.stringify(shorten(value, 40))}`;
  const shared = Math.min(gold.items.length, system.items.length);
  for (let row = 0; row < shared; row++) {
    const key = gold.texts[row] === undefined || system.texts[row] === undefined ? 'ids' : 'texts';
    // A spreadsheet's copy of a text that looks like a formula starts with an apostrophe.
    const [expected, found] = [gold, system].map((side) => side[key][row]?.replace(/^'\s*/, ''));
    if (expected !== undefined && found !== undefined && expected !== found)
      fail(row, has(expected), has(found));
  }
  if (gold.items.length > shared) fail(shared, 'goes on', 'has ended');
  if (system.items.length > shared) fail(shared, 'has ended', 'goes on');
}
