import en from '@ebro/lang-en';
import es from '@ebro/lang-es';

export default {
  id: 'es-en',
  name: 'Spanish-English',
  extends: [en, es],
  files: [
    'examples.yaml',
    'neural.safetensors',
    'rules.yaml',
    'tokenizer.safetensors',
    'tokenizer.yaml',
  ],
  locate: (file) => new URL(`./data/${file}`, import.meta.url),
  terms: {
    licence: 'LicenseRef-research-only',
    restriction: 'research use only',
    sources: [
      'Bangor Miami corpus (Margaret Deuchar and colleagues; tags by Victor Soto and Julia Hirschberg): no clear licence',
      'LinCE Spanish-English tweets (Molina, Aguilar, Solorio and colleagues): no stated licence',
      'The sources of the Spanish and English packs',
    ],
  },
};
