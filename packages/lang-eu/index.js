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
      'Argia and Berria news as raw text, from BasqueGLUE and BASSE (Orai NLP and HiTZ): CC BY-NC-SA 4.0',
      'BasqueGLUE QNLI as raw text (Orai NLP and HiTZ): CC BY-SA 4.0',
      "VaxxStance tweets as raw text (HiTZ): CC BY 4.0 and Twitter's terms",
      'Common Voice sentences as raw text (Mozilla and contributors): CC0',
      'Apertium Basque dictionary (Prompsit, Transducens, IXA and TALP): GPL-2.0',
    ],
  },
};
