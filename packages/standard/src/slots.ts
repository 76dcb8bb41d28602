import { locate, type Layer, type Pack, type Plugin } from '@ebro/core';

/** A place in the standard order. Its plugin is imported only if something needs its layers. */
export interface Slot {
  name: string;
  /** The user's plugin; otherwise the built-in one of that name. */
  plugin?: Plugin;
  /** The layers that it is there for. */
  gives: readonly Layer[];
  /** Layers that it needs or does better with, beyond those that its plugin requires. */
  uses?: readonly Layer[];
  /** The user asked for it, so it runs whatever layers are wanted. */
  asked?: boolean;
  /** Decides, once the earlier stages have loaded, whether this one does. */
  when?: (available: ReadonlySet<Layer>) => boolean;
  options?: object;
}

export interface Choices {
  pack?: Pack;
  tagger: string | Plugin;
  /** The plugins that the user has named, set options of, or brought a model for. */
  named: ReadonlySet<string>;
  /** The tagset that the tagger or the input uses, and the one that the user wants. */
  tagsets: { from?: string; to?: string };
  /** The options of `rules`. A rule file also sets the verdict's neutral band. */
  ruleSet?: { rules?: unknown; source?: unknown };
  explain?: boolean;
  binary?: boolean;
}

const TAGS: readonly Layer[] = ['upos', 'feats'];
const GRAMMAR: readonly Layer[] = [...TAGS, 'lemma'];

const lacksTags = (available: ReadonlySet<Layer>): boolean => !available.has('upos');

function taggingSlots({ tagger, named, tagsets: { from } }: Choices): Slot[] {
  const [name, plugin] = typeof tagger === 'string' ? [tagger] : [tagger.name, tagger];
  const hasOnlyXpos = (available: ReadonlySet<Layer>): boolean =>
    available.has('xpos') && lacksTags(available);
  const retag: Slot[] = from
    ? [{ name: 'retag', gives: TAGS, when: hasOnlyXpos, options: { from, to: 'ud' } }]
    : [];
  const own: Slot = {
    name,
    plugin,
    gives: name === 'neural' ? [...TAGS, 'xpos', 'wordLang', 'tree'] : [...TAGS, 'xpos'],
  };
  // The network gives the tree, and the universal tags if the tagger's cannot be mapped to them.
  const network: Slot[] = [
    { name: 'neural', gives: TAGS, when: lacksTags },
    { name: 'neural', gives: ['wordLang', 'tree'] },
  ];
  return [
    { name: 'analyzer', gives: ['candidates'], asked: named.has('analyzer') },
    ...retag,
    own,
    ...retag,
    ...(name === 'neural' ? [] : network),
  ];
}

function sentimentSlots({ named, ruleSet = {}, explain, binary }: Choices): Slot[] {
  const judge = named.has('classifier') ? 'classifier' : 'verdict';
  const band = judge === 'verdict' ? { rules: ruleSet.rules, source: ruleSet.source } : {};
  const explaining = explain ? { explain } : {};
  return [
    { name: 'polarity', gives: ['polarity'], uses: GRAMMAR },
    { name: 'rules', gives: ['opinion'], uses: GRAMMAR, options: explaining },
    {
      name: judge,
      gives: ['sentiment'],
      uses: ['opinion'],
      options: { ...band, ...explaining, ...(binary && { binary }) },
    },
  ];
}

/** The standard order, first to last. */
export function standardSlots(choices: Choices): Slot[] {
  const { pack, named, tagsets } = choices;
  const { from, to = from } = tagsets;
  const tagsSpans = to === 'cuban' && locate(pack, 'recognizers.yaml') !== undefined;
  const retag: Slot = {
    name: 'retag',
    gives: ['xpos'],
    uses: tagsSpans ? [...GRAMMAR, 'spans'] : GRAMMAR,
    asked: true,
    when: (available) => available.has('upos'),
    options: { from: 'ud', to },
  };
  return [
    { name: 'tokenizer', gives: ['tokens', 'words'] },
    ...taggingSlots(choices),
    { name: 'lemmatizer', gives: ['lemma'], uses: TAGS },
    ...(named.has('dictionary') ? [{ name: 'dictionary', gives: [], asked: true }] : []),
    { name: 'recognizer', gives: ['spans'], uses: GRAMMAR, asked: named.has('recognizer') },
    { name: 'reordering', gives: ['order'], uses: TAGS, asked: named.has('reordering') },
    ...sentimentSlots(choices),
    ...(to === from ? [] : [retag]),
  ];
}

/**
 * Puts a stranger's plugin just after the last slot that gives something it needs, so that it
 * precedes the slots that need what it gives. It owns its layers, so earlier slots give them up.
 */
export function insertPlugin(slots: readonly Slot[], plugin: Plugin): Slot[] {
  const { name, requires, provides, revises = [] } = plugin;
  const needs = new Set<Layer>([...requires, ...revises]);
  if (!provides.includes('words')) needs.add('words');
  const feeds = (slot: Slot): boolean =>
    slot.gives.some((layer) => needs.has(layer) && !(slot.asked && slot.when)) ||
    (slot.name === 'dictionary' && GRAMMAR.some((layer) => needs.has(layer)));
  let at = slots.findLastIndex(feeds) + 1;
  while (slots.at(at)?.plugin && slots[at].asked) at++;
  const yielding = (slot: Slot): Slot =>
    slot.asked
      ? slot
      : { ...slot, gives: slot.gives.filter((l) => needs.has(l) || !provides.includes(l)) };
  return [
    ...slots.slice(0, at).map(yielding),
    { name, plugin, gives: provides, uses: revises, asked: true },
    ...slots.slice(at),
  ];
}
