import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // A file that is missing must be a 404, not the page again.
  appType: 'mpa',
  resolve: { conditions: ['ebro-source', ...defaultClientConditions] },
  // @ebro/standard imports every plugin lazily, even those that the worker already has.
  worker: { format: 'es', rolldownOptions: { checks: { ineffectiveDynamicImport: false } } },
  // The page's policy allows no data: URL, so small files stay files.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
});
