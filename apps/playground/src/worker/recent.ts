type Recent<T> = (key: string, load: () => Promise<T>) => Promise<T>;

/** Keeps the most recently used results. A failure is not kept, so it can be tried again. */
export function recent<T>(capacity: number): Recent<T> {
  const kept = new Map<string, T>();
  return async (key, load) => {
    const value = kept.get(key) ?? (await load());
    kept.delete(key);
    kept.set(key, value);
    const [oldest] = kept.keys();
    if (kept.size > capacity) kept.delete(oldest);
    return value;
  };
}
