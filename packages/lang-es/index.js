export default {
  id: 'es',
  name: 'Spanish',
  files: [
    'brill.safetensors',
    'examples.yaml',
    'hmm.safetensors',
    'lemmatizer.safetensors',
    'morphology.safetensors',
    'morphology.yaml',
    'neural.safetensors',
    'polarity.tsv',
    'profile.safetensors',
    'recognizers.yaml',
    'rules.yaml',
    'tokenizer.safetensors',
    'tokenizer.yaml',
  ],
  locate: (file) => new URL(`./data/${file}`, import.meta.url),
  terms: {
    licence: 'CC-BY-4.0 AND ODbL-1.0',
    sources: [
      'UD Spanish-AnCora (Taulé, Martí and Recasens, CLiC, Universitat de Barcelona): CC BY 4.0; the training copy is ODbL 1.0',
      'Spanish word vectors (Explosion): CC0',
      'Spanish full-form lexicon (Jaume Ortolà and LanguageTool contributors): LGPL-2.1',
    ],
  },
};
