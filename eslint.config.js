import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { importTiers } from './scripts/import-tiers.js';

const LAYOUT = {
  // Below the apps, from the top. A package imports only from later rows; packs may extend packs.
  tiers: [
    ['standard'],
    ['lang-*'],
    [
      'tokenizer',
      'language-id',
      'morphology',
      'tagger-hmm',
      'tagger-brill',
      'neural',
      'sentiment-rules',
      'sentiment-learned',
      'reordering',
      'evaluation',
    ],
    ['render'],
    ['formats'],
    ['lexica'],
    ['tagsets'],
    ['embeddings'],
    ['tensor'],
    ['core'],
  ],
  nodeHost: 'core/src/host-node.ts',
};

export default defineConfig(
  globalIgnores(['**/dist', '**/.turbo', '**/*.generated.ts']),
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: { URL: 'readonly', console: 'readonly', process: 'readonly' } } },
  {
    files: ['{packages,apps}/*/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['packages/*/src/**/*.ts', 'packages/*/index.{js,d.ts}'],
    ignores: ['**/*.test.ts'],
    plugins: { ebro: { rules: { 'import-tiers': importTiers } } },
    rules: { 'ebro/import-tiers': ['error', LAYOUT] },
  },
);
