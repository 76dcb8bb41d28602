import { EbroError, LAYERS, type Host, type Model, type TrainingJob } from '@ebro/core';
import { narrowest, scoreTagger, taggedCorpus, type TaggedWord } from '@ebro/lexica';
import { BOUNDARY, NAME, VERSION, type HmmConfig } from './model.ts';
import { PRESETS, type Settings, type TrainingOptions } from './presets.ts';
import { createStage, taggingOptions } from './stage.ts';

const LEXICALIZED = 120;
const MANY_TRIGRAMS = 60_000;
/** A word's tag is a state of its own only if it is seen this often. */
const MIN_OWN_STATE_COUNT = 30;

/** The name of each tag's state: the tag itself, or its category with the chosen attributes. */
async function stateNames(
  tags: readonly string[],
  { project, tagset = 'ud' }: Settings,
  host: Host,
): Promise<readonly string[]> {
  if (!project) return tags;
  const { loadTagset } = await import('@ebro/tagsets');
  const loaded = await loadTagset(tagset, host);
  const chosen = new Map(Object.entries(project));
  return tags.map((tag) => {
    const decoded = loaded.decode(tag);
    if (!decoded) {
      const reason = `"${tag}" is not a tag of ${loaded.name}`;
      throw new EbroError('training', reason, 'Convert the corpus, or set hmm.tagset');
    }
    const { category, attributes } = decoded;
    return [category, ...(chosen.get(category) ?? []).map((name) => attributes[name])].join();
  });
}

/** The most frequent words, each with the tags that it has often. */
function frequentWords(sentences: readonly TaggedWord[][], most: number): [string, number[]][] {
  const words = new Map<string, { total: number; tags: Map<number, number> }>();
  for (const { form, tag } of most > 0 ? sentences.flat() : []) {
    const lower = form.toLowerCase();
    let word = words.get(lower);
    if (!word) words.set(lower, (word = { total: 0, tags: new Map() }));
    word.total++;
    word.tags.set(tag, (word.tags.get(tag) ?? 0) + 1);
  }
  return [...words]
    .sort(([, a], [, b]) => b.total - a.total)
    .slice(0, most)
    .filter(([, { total }]) => total >= MIN_OWN_STATE_COUNT)
    .map(([word, { tags }]) => [
      word,
      [...tags].filter(([, count]) => count >= MIN_OWN_STATE_COUNT).map(([tag]) => tag),
    ]);
}

function countTrigrams(sentences: readonly TaggedWord[][], config: HmmConfig): Model['tensors'] {
  const { states, stateOfTag } = config;
  const own = new Map(config.ownStates.map(([word, pairs]) => [word, new Map(pairs)]));
  const counts = new Map<number, number>();
  for (const words of sentences) {
    const path = words.map(
      ({ form, tag }) => own.get(form.toLowerCase())?.get(tag) ?? stateOfTag[tag],
    );
    let [a, b] = [BOUNDARY, BOUNDARY];
    for (const c of [...path, BOUNDARY]) {
      const key = (a * states + b) * states + c;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      [a, b] = [b, c];
    }
  }
  // Most of a large model's trigrams are seen once. They count only as bigrams, after a state
  // that no word has, which halves the file.
  for (const [key, count] of counts.size > MANY_TRIGRAMS ? [...counts] : []) {
    if (count > 1) continue;
    const pooled = (states - 1) * states * states + (key % (states * states));
    counts.delete(key);
    counts.set(pooled, (counts.get(pooled) ?? 0) + 1);
  }
  const sorted = [...counts].sort(([a], [b]) => a - b);
  const digits = (key: number): number[] =>
    [states * states, states, 1].map((unit) => Math.floor(key / unit) % states);
  return {
    trigrams: narrowest(sorted.flatMap(([key]) => digits(key))),
    trigramCounts: narrowest(sorted.map(([, count]) => count)),
  };
}

export async function trainHmm(job: TrainingJob<TrainingOptions>): Promise<Model> {
  const { preset, ...given } = job.options;
  const settings: Settings = { ...(preset && PRESETS[preset]), ...given };
  const { column, order = 3, smoothing = 'interpolation', lexicalized = LEXICALIZED } = settings;
  const { inventory, sentences, counts } = taggedCorpus(job.train, column);

  const names = await stateNames(inventory.names, settings, job.host);
  const distinct = [...new Set(names)];
  let states = 1 + distinct.length;
  const ownStates = frequentWords(sentences, lexicalized).map(
    ([word, tags]): HmmConfig['ownStates'][number] => [word, tags.map((tag) => [tag, states++])],
  );
  const stateOfTag = names.map((name) => 1 + distinct.indexOf(name));
  const tags = [...inventory.names];
  const config: HmmConfig = {
    column,
    tags,
    order,
    smoothing,
    states: states + 1,
    stateOfTag,
    ownStates,
  };
  const tagset = settings.tagset ?? (column === 'xpos' ? undefined : 'ud');
  const model = {
    info: { plugin: NAME, version: VERSION, tagset },
    config,
    tensors: { ...counts.tensors, ...countTrigrams(sentences, config) },
  };
  const stage = job.dev && createStage(model, taggingOptions.parse({}), new Set(LAYERS));
  return {
    ...model,
    info: { ...model.info, scores: stage && scoreTagger(stage, inventory, job.dev) },
  };
}
