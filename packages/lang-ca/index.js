export default {
  id: 'ca',
  name: 'Catalan',
  files: [
    'brill.safetensors',
    'examples.yaml',
    'hmm.safetensors',
    'lemmas.tsv',
    'lemmatizer.safetensors',
    'neural.safetensors',
    'polarity.tsv',
    'profile.safetensors',
    'rules.yaml',
    'tokenizer.safetensors',
    'tokenizer.yaml',
  ],
  locate: (file) => new URL(`./data/${file}`, import.meta.url),
  terms: {
    licence: 'CC-BY-4.0',
    sources: [
      'UD Catalan-AnCora (Taulé, Martí and Recasens, CLiC, Universitat de Barcelona): CC BY 4.0; the training copy comes from CESS-Cat, which asks to be cited in research',
      'Catalan Word Embeddings in FastText (Gutiérrez-Fandiño and colleagues): CC BY 4.0',
      'Catalan full-form lexicon (Jaume Ortolà, Joan Moratinos and Softcatalà): LGPL-2.1-or-later',
    ],
  },
};
