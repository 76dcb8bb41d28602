import { format } from 'prettier';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { examplesSchema, ruleFileSchema } from './schema.ts';

// `vitest run packages/sentiment-rules --update` writes the files again.
test.each([
  ['rules', ruleFileSchema],
  ['examples', examplesSchema],
])('schema/%s.json is current', async (name, schema) => {
  const json = z.toJSONSchema(schema, { io: 'input', reused: 'ref' });
  const text = await format(JSON.stringify(json), { parser: 'json', printWidth: 100 });
  await expect(text).toMatchFileSnapshot(`../schema/${name}.json`);
});
