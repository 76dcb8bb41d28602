export default {
  id: 'eu',
  name: 'Basque',
  files: [
    'brill.safetensors',
    'examples.yaml',
    'hmm.safetensors',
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
    licence: 'CC-BY-NC-SA-3.0',
    restriction: 'not for commercial use',
    sources: [
      'UD Basque-BDT (Aranzabe and colleagues, IXA): CC BY-NC-SA 3.0',
      'Basque raw text (Argia, Berria, Orai NLP, HiTZ, Common Voice): CC BY-NC-SA 4.0 and freer terms',
      'Apertium Basque dictionary (Prompsit, Transducens, IXA and TALP): GPL-2.0',
    ],
  },
};
