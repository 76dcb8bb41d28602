export default {
  id: 'pt',
  name: 'Portuguese',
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
    licence: 'CC-BY-SA-4.0',
    sources: [
      'UD Portuguese-Bosque (Rademaker, Freitas and colleagues): CC BY-SA 4.0',
      'Portuguese word vectors (Explosion): CC0',
      'Portuguese full-form lexicon (LanguageTool contributors): LGPL-2.1',
      'UD Portuguese-Porttinari (Duran, Lopes, Nunes and Pardo): CC BY 4.0',
      'ELTeC Portuguese novels as raw text (COST Action Distant Reading): public domain, with CC BY 4.0 markup',
      'Common Voice sentences as raw text (Mozilla and contributors): CC0',
    ],
  },
};
