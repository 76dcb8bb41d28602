import { createWord, LAYERS, type Layer, type Passage, type Sentence, type Word } from '@ebro/core';
import { layersOf } from '@ebro/formats';
import type { Multilingual } from '@ebro/standard';
import type { Annotate, Job, Outcome, Task } from './job.ts';
import { loadSerializer } from './writers.ts';

/** The layers that a corpus can hold besides its words, and their fields. */
export const CORPUS_LAYERS = new Map<Layer, (keyof Word)[]>([
  ['upos', ['upos']],
  ['xpos', ['xpos']],
  ['feats', ['feats']],
  ['lemma', ['lemma']],
  ['wordLang', ['lang']],
  ['tree', ['head', 'deprel', 'deps']],
]);

/** Layers that a passage can rightly lack on every word. */
const SPARSE_LAYERS: readonly Layer[] = ['xpos', 'feats', 'wordLang'];

function clearAllBut(sentence: Sentence, layers: readonly Layer[]): void {
  const fields = layers.flatMap((layer) => CORPUS_LAYERS.get(layer) ?? []);
  sentence.words = sentence.words.map((word) => {
    const fresh = createWord(word.form, word.token);
    for (const field of fields) Object.assign(fresh, { [field]: word[field] });
    fresh.misc = word.misc;
    return fresh;
  });
  if (!layers.includes('tree')) sentence.emptyNodes = undefined;
}

/** Clears the layers that will be written afresh, and returns those that stay. */
function prepare({ passage, annotated }: Task, keep: Job['keep']): Layer[] {
  if (!annotated) return [];
  const present = layersOf(passage.sentences);
  if (keep === 'present') return present;
  const stays = (layer: Layer): boolean =>
    CORPUS_LAYERS.has(layer)
      ? keep.includes(layer) && (present.includes(layer) || SPARSE_LAYERS.includes(layer))
      : present.includes(layer);
  const given = LAYERS.filter(stays);
  for (const sentence of passage.sentences) clearAllBut(sentence, given);
  return given;
}

/** Field by field, so that the engine sees one object shape. */
function copyOf({ documentId, offset, text, lang, sentences, tally }: Passage): Passage {
  return { documentId, offset, text, lang, sentences, tally };
}

/** The work of one thread: annotates a batch, a language at a time, and writes its sentences. */
export async function createAnnotator(job: Job, analyzers: Multilingual): Promise<Annotate> {
  const serialize = await loadSerializer(job.output);
  return async (tasks) => {
    const groups = new Map<string, { lang: string; given: Layer[]; indices: number[] }>();
    tasks.forEach((task, index) => {
      const given = prepare(task, job.keep);
      const key = task.lang + given.join();
      const group = groups.get(key) ?? { lang: task.lang, given, indices: [] };
      groups.set(key, group);
      group.indices.push(index);
    });
    const outcomes = new Array<Outcome>(tasks.length);
    for (const { lang, given, indices } of groups.values()) {
      const pipeline = await analyzers.pipeline(lang, given);
      // Copies, so that the annotation dies young while the caller still holds its passages.
      const passages = indices.map((index) => copyOf(tasks[index].passage));
      pipeline.process(passages);
      passages.forEach((passage, at) => {
        const { tally = [] } = passage;
        const [parts, reasons] = [serialize(passage), pipeline.explain(passage)];
        outcomes[indices[at]] = tasks[indices[at]].whole
          ? { parts, sentiment: pipeline.conclude(tally, reasons) }
          : { parts, tally, reasons };
      });
    }
    return outcomes;
  };
}
