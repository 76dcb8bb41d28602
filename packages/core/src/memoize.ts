import { ABSENT } from './key-table.ts';
import { lengthOf } from './letters.ts';
import { detach, WordTable } from './word-table.ts';

const MAX_KEY_LENGTH = 64;
const MAX_LABELS = 4096;

/**
 * Caches a function of a short string. A full cache forgets half, so memory is bounded. For the
 * words of a text, `memoizeWords` is quicker.
 */
export function memoize<T>(compute: (key: string) => T, capacity = 32_768): (key: string) => T {
  const table = new WordTable();
  const values: T[] = [];
  const miss = (key: string): T => {
    if (lengthOf(key) > MAX_KEY_LENGTH) return compute(key);
    const own = detach(key);
    const value = compute(own);
    if (values.length >= Math.min(capacity, WordTable.MAX_SIZE)) {
      table.halve();
      values.length = table.words.length;
    }
    table.add(own);
    values.push(value);
    return value;
  };
  return (key) => {
    const number = table.find(key);
    return number === ABSENT ? miss(key) : values[number];
  };
}

/** The engine's one copy of a string, which is what it keeps of a property's name. */
function intern(text: string): string {
  return Object.keys({ [text]: 0 })[0];
}

/** As `memoize`, for labels: the same few strings recur, and a Map compares them by address. */
export function memoizeLabels<T>(compute: (label: string) => T): (label: string) => T {
  const cache = new Map<string, T>();
  return (label) => {
    let value = cache.get(label);
    if (value !== undefined) return value;
    if (cache.size >= MAX_LABELS) cache.clear();
    const own = intern(label);
    cache.set(own, (value = compute(own)));
    return value;
  };
}
