import { createPipeline, createSentence } from '../packages/core/src/index.ts';

/** A corpus from lines of `form/tag`. */
export function corpusOf(lines, column = 'xpos') {
  const sentences = lines.map((line) => {
    const pairs = line.split(' ').map((pair) => pair.split('/'));
    const sentence = createSentence(pairs.map(([form]) => form));
    sentence.words.forEach((word, i) => (word[column] = pairs[i][1]));
    return sentence;
  });
  return [{ id: 'corpus', text: '', sentences }];
}

export const SPANISH = [
  'El/D gato/N come/V la/D sopa/N',
  'La/D niña/N la/P mira/V',
  'el/D perro/N la/P come/V',
  'Juan/M la/P busca/V',
  'la/D vaca/N mira/V la/D canción/N',
  'Ana/M come/V rápidamente/R',
  'la/D niña/N busca/V la/D estación/N',
  'Luis/M mira/V lentamente/R',
  'el/D gato/N la/P busca/V tranquilamente/R',
  'el/D perro/N mira/V la/D mesa/N',
];

/** The words of `text` after the step; `listed` gives some of them candidates. */
export async function tagWith(step, text, { listed = {}, host = undefined } = {}) {
  const pipeline = await createPipeline([step], { given: ['words'], host });
  const sentence = createSentence(text.split(' '));
  for (const word of sentence.words) word.candidates = listed[word.form];
  return pipeline.annotate([sentence]).sentences[0].words;
}

/** A host whose files are the given texts. */
export function hostOf(files) {
  return { nameOf: String, read: async (name) => new TextEncoder().encode(files[name]) };
}
