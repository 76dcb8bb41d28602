export default {
  id: 'gl',
  name: 'Galician',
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
    licence: 'LGPLLR AND CC-BY-SA-4.0',
    sources: [
      'UD Galician-TreeGal (Marcos Garcia and colleagues): LGPL-LR',
      'UD Portuguese-Bosque (Rademaker, Freitas and colleagues): CC BY-SA 4.0',
      'UD Spanish-AnCora (Taulé, Martí and Recasens, CLiC, Universitat de Barcelona): CC BY 4.0; the training copy is ODbL 1.0',
      'Galician full-form lexicon (Xavier Gómez Guinovart and TALG): Apache-2.0',
      'Parliament of Galicia transcripts (Instituto da Lingua Galega) and the Galician Technical Corpus as raw text (SLI, Universidade de Vigo): CC BY 4.0',
      'Spanish and Portuguese word vectors (Explosion): CC0',
    ],
  },
};
