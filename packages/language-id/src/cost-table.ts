// A profile is one sorted array. Each entry is a 24-bit hash of a word or a letter sequence above
// an 8-bit cost: its negative log-probability, in eighths of a nat.
import { hashText, type TensorData } from '@ebro/core';

export const PLUGIN_NAME = 'profile';
export const MODEL_VERSION = 1;

/** The longest letter sequence: a letter and the four before it. */
export const ORDER = 5;

const STEPS_PER_NAT = 8;
const BACK_OFF_COST = 0.7;
const UNLISTED_WORD_COST = 1.5;
const UNSEEN_LETTER_COST = 10;

export function wordKey(word: string): number {
  return hashText(word, 1) >>> 8;
}

/** The key of the last letter of `text.slice(start, end)`, given the letters before it. */
export function sequenceKey(text: string, start = 0, end = text.length): number {
  return hashText(text, 2, start, end) >>> 8;
}

/** A word between the spaces that mark its two ends. */
export function padded(word: string): string {
  return ` ${word} `;
}

export function buildTable(probabilities: ReadonlyMap<number, number>): Uint32Array {
  return Uint32Array.from(probabilities, ([key, probability]) => {
    return key * 256 + Math.min(255, Math.round(-Math.log(probability) * STEPS_PER_NAT));
  }).sort();
}

export function costOf(table: TensorData, key: number): number | undefined {
  let low = 0;
  let high = table.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const found = table[middle] >>> 8;
    if (found === key) return (table[middle] & 0xff) / STEPS_PER_NAT;
    if (found < key) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

/** By the longest listed sequence that ends at the letter. */
function letterCost(table: TensorData, text: string, end: number): number {
  const first = Math.max(0, end - ORDER);
  for (let start = first; start < end; start++) {
    const cost = costOf(table, sequenceKey(text, start, end));
    if (cost !== undefined) return cost + (start - first) * BACK_OFF_COST;
  }
  return UNSEEN_LETTER_COST;
}

/** A frequent word has its own cost; any other is spelled out letter by letter. */
export function wordCost(table: TensorData, word: string): number {
  const listed = costOf(table, wordKey(word));
  if (listed !== undefined) return listed;
  const text = padded(word);
  let cost = UNLISTED_WORD_COST;
  for (let end = 2; end <= text.length; end++) cost += letterCost(table, text, end);
  return cost;
}
