import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each(['es', 'ca', 'gl', 'pt', 'eu', 'en', 'iberian', 'es-en'])(
  'the manifest and the README of %s state its terms',
  async (id) => {
    const { terms } = (await import(`../../lang-${id}/index.js`)).default;
    const read = (file: string) =>
      readFileSync(new URL(`../../lang-${id}/${file}`, import.meta.url), 'utf8');
    expect(JSON.parse(read('package.json')).ebro.terms).toEqual(terms);
    for (const line of Object.values(terms).flat()) expect(read('README.md')).toContain(line);
  },
);
