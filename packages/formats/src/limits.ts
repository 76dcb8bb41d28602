import { EbroError, type Place } from '@ebro/core';

/** Lines in one sentence of a corpus that has a word a line. */
const MAX_SENTENCE_LINES = 100_000;

/** Characters in a row or a corpus's line. Plain text has no such limit. */
const MAX_ROW_LENGTH = 10_000_000;

/** A workbook is a zip archive, which cannot be read as it arrives. */
export const MAX_WORKBOOK_BYTES = 50_000_000;

/** Excel's own limits. */
export const MAX_SHEET_ROWS = 1_048_576;
export const MAX_CELL_LENGTH = 32_767;

/** About how many characters make a batch. */
export const BATCH_LENGTH = 65_536;

export function checkSentenceLines(count: number, file: string, line: number): void {
  if (count <= MAX_SENTENCE_LINES) return;
  const reason = `a sentence has over ${MAX_SENTENCE_LINES} lines`;
  throw new EbroError('limit', reason, 'Put a blank line after each sentence', { file, line });
}

export function checkRowLength(length: number, place: Place): void {
  if (length <= MAX_ROW_LENGTH) return;
  const reason = `the row has over ${MAX_ROW_LENGTH} characters`;
  const remedy = 'Check its quotes and the format, or read long texts with --from text or lines';
  throw new EbroError('limit', reason, remedy, place);
}
