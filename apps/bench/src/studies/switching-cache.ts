import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { cachePath, writeCache } from '../cache.ts';

/** What `make` gives for a recipe, which is plain JSON. It runs only if the cache has nothing. */
export async function cached(
  recipe: object,
  make: () => Promise<string | Uint8Array>,
): Promise<Buffer> {
  const description = JSON.stringify(recipe);
  const name = `switching-${createHash('sha1').update(description).digest('hex')}`;
  if (!existsSync(cachePath(name))) {
    writeCache(name, await make());
    console.error(`${(process.cpuUsage().user / 1e6).toFixed(0)} CPU seconds: ${description}`);
  }
  return readFileSync(cachePath(name));
}
