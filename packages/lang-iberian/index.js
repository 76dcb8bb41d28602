import es from '@ebro/lang-es';
import ca from '@ebro/lang-ca';
import gl from '@ebro/lang-gl';
import pt from '@ebro/lang-pt';
import eu from '@ebro/lang-eu';

export default {
  id: 'iberian',
  name: 'Iberian',
  extends: [es, ca, gl, pt, eu],
  files: [
    'examples.yaml',
    'neural.safetensors',
    'rules.yaml',
    'tokenizer.safetensors',
    'tokenizer.yaml',
  ],
  locate: (file) => new URL(`./data/${file}`, import.meta.url),
  terms: {
    licence: 'CC-BY-NC-SA-3.0',
    restriction: 'not for commercial use',
    sources: [
      'The sources of the Spanish, Catalan, Galician, Portuguese and Basque packs, UD Basque-BDT (CC BY-NC-SA 3.0) among them',
    ],
  },
};
