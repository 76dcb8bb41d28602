export default {
  id: 'en',
  name: 'English',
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
      'UD English-EWT (Silveira, Manning and colleagues, Stanford): CC BY-SA 4.0',
      'English word vectors (Explosion): CC0',
      'Wikipedia as raw text (its editors): CC BY-SA',
      'Global Voices articles as raw text (their authors and translators; Softcatalà): CC BY',
      'Common Voice sentences as raw text (Mozilla and contributors): CC0',
    ],
  },
};
