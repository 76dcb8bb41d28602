import es from '@ebro/lang-es';

export default {
  id: 'ast',
  name: 'Asturian',
  extends: [es],
  files: ['examples.yaml', 'lemmas.tsv', 'polarity.tsv', 'rules.yaml', 'tokenizer.yaml'],
  locate: (file) => new URL(`./data/${file}`, import.meta.url),
  terms: {
    licence: 'MIT',
    sources: ['Its own word lists, model-labelled: MIT', 'The sources of the Spanish pack'],
  },
};
