import { createRandom, EbroError, type Model, type TrainingJob } from '@ebro/core';
import { Inventory } from '../collections.ts';
import { openTable, packTable } from '../hash-table.ts';
import { endingKey, MAX_ENDING_LENGTH } from './candidates.ts';
import { deriveEdit, NO_EDIT, type Edit } from '../edit.ts';
import { lexiconExamples, treebankExamples, type Example } from './examples.ts';
import { openKnownLemmas, packKnownLemmas } from './known-lemmas.ts';
import {
  lemmatize,
  LEMMATIZER_VERSION,
  openLemmatizer,
  type LemmatizerConfig,
} from './lemmatize.ts';
import { GrowingMemory, rememberExceptions, rememberFrequent } from './train-memory.ts';
import { trainRanker } from './train-ranker.ts';

/** An edit is productive when it serves two lemmas of the treebank, or six of a lexicon. */
const SUPPORT = { treebank: 3, lexicon: 1, needed: 6 };

function productiveEdits(examples: readonly Example[], edits: Inventory<Edit>): [number, number][] {
  const uses = new Map<string, { lemmas: Set<string>; support: number }>();
  const pairs: [number, number][] = [];
  for (const { form, lemma, category, weight } of examples) {
    const edit = deriveEdit(form.toLowerCase(), lemma.toLowerCase());
    const [ending, replacement, from, to] = edit;
    if (ending.length > MAX_ENDING_LENGTH || ending + replacement + from === '') continue;
    const key = `${category}\t${ending}\t${replacement}\t${from}\t${to}`;
    const use = uses.get(key) ?? { lemmas: new Set(), support: 0 };
    if (use.support >= SUPPORT.needed || use.lemmas.has(lemma)) continue;
    uses.set(key, use);
    use.lemmas.add(lemma);
    use.support += weight > 0 ? SUPPORT.treebank : SUPPORT.lexicon;
    if (use.support >= SUPPORT.needed) pairs.push([endingKey(category, ending), edits.idOf(edit)]);
  }
  return pairs;
}

function accuracyOn(model: Model<LemmatizerConfig>, examples: readonly Example[]): number {
  const lemmatizer = openLemmatizer(model);
  let right = 0;
  let total = 0;
  for (const example of examples) {
    total += example.weight;
    if (lemmatize(lemmatizer, example).lemma === example.lemma) right += example.weight;
  }
  return Math.round((10_000 * right) / total) / 100;
}

export function trainLemmatizer(job: TrainingJob<{ passes: number }>): Model<LemmatizerConfig> {
  const treebank = treebankExamples(job.train);
  if (treebank.length === 0) {
    const remedy = 'Train on a file whose LEMMA column is filled';
    throw new EbroError('training', 'the training data has no lemmas', remedy);
  }
  const lexicon = lexiconExamples(job.forms ?? []);
  const edits = new Inventory<Edit>();
  edits.idOf(NO_EDIT);
  const endings = packTable('endings', productiveEdits([...treebank, ...lexicon], edits));
  const { evidence, tensors: lemmas } = packKnownLemmas(treebank, lexicon);
  const memory = new GrowingMemory(edits);
  rememberFrequent(memory, treebank);
  const grammar = {
    memory: memory.memory,
    edits: edits.items,
    endings: openTable('endings', endings),
    knownLemmas: openKnownLemmas(evidence, lemmas),
  };
  const { options, onProgress } = job;
  const random = createRandom(job.seed);
  const weights = trainRanker({ grammar, treebank, lexicon, random, onProgress, ...options });
  rememberExceptions(memory, { ...grammar, weights }, treebank, lexicon);
  const model = {
    info: { plugin: 'lemmatizer', version: LEMMATIZER_VERSION },
    config: { edits: edits.items, evidence },
    tensors: { ...endings, ...lemmas, ...packTable('memory', [...memory.entries]), weights },
  };
  const dev = treebankExamples(job.dev ?? []);
  if (dev.length === 0) return model;
  return { ...model, info: { ...model.info, scores: { lemmas: accuracyOn(model, dev) } } };
}
