import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/workspace.ts';

const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

test.each([
  ['neural/src/a.ts', "import '@ebro/tensor';", []],
  ['embeddings/src/a.ts', "import '@ebro/tensor';", []],
  ['lang-iberian/index.js', "import '@ebro/lang-es';", []],
  ['lexica/src/readers/a.ts', "import '../b.ts'; import '@ebro/core/yaml'; import 'zod';", []],
  ['core/src/host-node.ts', "import 'node:fs';", []],
  ['neural/src/a.ts', "import '@ebro/tokenizer';", ['tier']],
  ['neural/src/a.ts', "await import('@ebro/evaluation/study');", ['tier']],
  ['tensor/src/a.ts', "export * from '@ebro/embeddings';", ['tier']],
  ['tokenizer/src/a.ts', "export { default } from '@ebro/lang-es';", ['tier']],
  ['core/src/a.ts', "export type A = import('@ebro/lexica').Lexicon;", ['tier']],
  ['standard/src/a.ts', "import '@ebro/cli';", ['tier']],
  ['neural/src/a.ts', "import '../../tokenizer/src/index.ts';", ['path']],
  ['core/src/a.ts', "import 'node:fs'; await import('path');", ['node', 'node']],
  ['novelty/src/a.ts', "import '@ebro/core';", ['unlisted']],
])('%s with %s gives %j', async (file, code, faults) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `packages/${file}` });
  const found = messages.filter(({ ruleId, fatal }) => fatal || ruleId === 'ebro/import-tiers');
  expect(found.map(({ messageId }) => messageId)).toEqual(faults);
});
