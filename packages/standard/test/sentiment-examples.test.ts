import { host } from '@ebro/core/host';
import { runExamples } from '@ebro/sentiment-rules';
import { expect, test } from 'vitest';
import { load } from '../src/index.ts';

test.each(['es', 'ca', 'gl', 'pt', 'eu', 'en', 'iberian', 'es-en'])(
  'the examples of %s get their labels',
  async (id) => {
    const { default: pack } = await import(`../../lang-${id}/index.js`);
    const { count, failures } = await runExamples(await load(pack), { host, pack });
    expect(failures.map(({ text, document }) => [text, document.sentiment])).toEqual([]);
    expect(count).toBeGreaterThanOrEqual(12);
  },
);
