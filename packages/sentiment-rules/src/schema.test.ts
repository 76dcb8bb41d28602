// `vitest run packages/sentiment-rules --update` writes these generated files again.
import { readTextFile } from '@ebro/core';
import { host } from '@ebro/core/host';
import { parseYaml } from '@ebro/core/yaml';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { examplesSchema, ruleFileSchema } from './schema.ts';

const asJson = (value) => format(JSON.stringify(value), { parser: 'json', printWidth: 100 });

test.each([
  ['rules', ruleFileSchema],
  ['examples', examplesSchema],
])('schema/%s.json is current', async (name, schema) => {
  const json = await asJson(z.toJSONSchema(schema, { io: 'input', reused: 'ref' }));
  await expect(json).toMatchFileSnapshot(`../schema/${name}.json`);
});

test('data/built-in.json is current', async () => {
  const files = await Promise.all(
    ['sisa', 'default'].map((name) =>
      readTextFile(host, new URL(`../data/${name}.yaml`, import.meta.url)),
    ),
  );
  const json = await asJson(files.map((file) => parseYaml(file, ruleFileSchema)));
  await expect(json).toMatchFileSnapshot('../data/built-in.json');
});
