const MAX_KEY_LENGTH = 64;

/** A copy that does not keep alive the larger string that `text` was sliced from. */
export function detach(text: string): string {
  return text.length < 13 ? text : ` ${text}`.slice(1);
}

/** Caches a function of a word. The cache starts again when it is full, so memory is bounded. */
export function memoize<T extends object | string | number | boolean | null>(
  compute: (key: string) => T,
  capacity = 50_000,
): (key: string) => T {
  const cache = new Map<string, T>();
  return (key) => {
    const known = cache.get(key);
    if (known !== undefined) return known;
    if (key.length > MAX_KEY_LENGTH) return compute(key);
    if (cache.size >= capacity) cache.clear();
    const own = detach(key);
    const value = compute(own);
    cache.set(own, value);
    return value;
  };
}
