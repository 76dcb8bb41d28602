import type { Token } from '@ebro/core';

/** A multiword token whose range line fills columns that are usually empty, such as `Typo=Yes`. */
export interface RangeToken extends Token {
  /** LEMMA to DEPS, joined by tabs. */
  columns?: string;
}

export const EMPTY_RANGE_COLUMNS = '_\t_\t_\t_\t_\t_\t_';

/** The value of `key` in a MISC column. */
export function miscValue(misc: string | undefined, key: string): string | undefined {
  if (!misc?.includes(key)) return undefined;
  const start = `|${misc}`.indexOf(`|${key}=`);
  if (start < 0) return undefined;
  const end = misc.indexOf('|', start);
  return misc.slice(start + key.length + 1, end < 0 ? undefined : end);
}

/** Sets `key` where it stands, adds it at the end, or with no value removes it. */
export function withMisc(
  misc: string | undefined,
  key: string,
  value: string | undefined,
): string | undefined {
  if (misc === undefined) return value === undefined ? undefined : `${key}=${value}`;
  const old = miscValue(misc, key);
  if (old === value) return misc;
  const item = value === undefined ? [] : [`${key}=${value}`];
  const items = misc.split('|');
  const at = old === undefined ? items.length : items.indexOf(`${key}=${old}`);
  return items.toSpliced(at, 1, ...item).join('|') || undefined;
}
