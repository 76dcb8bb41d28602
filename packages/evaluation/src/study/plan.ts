import { checkOptions, EbroError, hashText, type FormEntry, type Sentence } from '@ebro/core';
import { buildFormLexicon, type FormLexicon } from '@ebro/lexica';
import {
  defaultColumn,
  entriesOf,
  hasColumn,
  NO_TAG,
  tagEntry,
  tagOf,
  type Column,
} from '../columns.ts';
import { DEFAULT_BEST } from '../evaluate.ts';
import { bankSplits, foldSplits, pickCorpusZero, type Split } from './splits.ts';
import { lexicaOf, runName, type Study, type Tagger } from './study.ts';

/** The unit of work: one tagger, trained once on one split and run under each of its lexica. */
export interface Cell {
  tagger: Tagger;
  split: Split;
  /** A digest of all that the cell's result depends on. */
  key: string;
}

/** A checked study with its splits drawn. Every thread that plans a study gets the same plan. */
export interface Plan extends Omit<Study, 'external'> {
  column: Column;
  seed: number;
  best: number;
  zero: readonly Sentence[];
  transitions: readonly (readonly [string, string])[];
  splits: readonly Split[];
  cells: readonly Cell[];
  lexica: { external: FormLexicon; corpus: FormLexicon };
}

const DEFAULT_FOLDS = 10;
/** Of a saved cell's layout. */
const CELL_VERSION = 1;

function fail(reason: string, remedy: string): never {
  throw new EbroError('option', reason, remedy);
}

export function isTrained({ plugin, model, pretrained }: Tagger): boolean {
  return plugin.trainer !== undefined && !model && !pretrained;
}

/** The trainer is told the column only if it has such an option. */
export function trainerOptions({ plugin, train = {} }: Tagger, column: Column): object {
  const told = { column, ...train };
  const outcome = plugin.trainer?.options?.['~standard'].validate(told);
  return outcome && !(outcome instanceof Promise) && !outcome.issues ? told : train;
}

function checkTaggers({ taggers, external }: Study, column: Column): void {
  const names = new Set<string>();
  for (const tagger of taggers) {
    const { name, plugin, options } = tagger;
    if (names.has(name)) fail(`two taggers are called "${name}"`, 'Give each its own name');
    names.add(name);
    checkOptions(plugin.name, plugin.options, options);
    if (isTrained(tagger)) {
      checkOptions(plugin.name, plugin.trainer?.options, trainerOptions(tagger, column));
    } else if (tagger.train) {
      fail(`"${name}" has options for training, but is not trained`, 'Remove them');
    }
    if (!external && lexicaOf(tagger).some((one) => one === 'external' || one === 'both')) {
      fail(
        `"${name}" asks for the external lexicon, and there is none`,
        'Name one under "external"',
      );
    }
  }
}

function transitionPairs({ taggers, transitions }: Study): Plan['transitions'] {
  const runs = taggers.map((tagger) => lexicaOf(tagger).map((one) => runName(tagger, one)));
  const stray = transitions?.flat().find((name) => !runs.flat().includes(name));
  if (stray !== undefined)
    fail(`there is no run "${stray}"`, `Name one of ${runs.flat().join(', ')}`);
  const fromFirst = ([first, ...rest]: string[]): [string, string][] =>
    rest.map((other) => [first, other]);
  return transitions ?? [...runs.flatMap(fromFirst), ...fromFirst(runs.map(([first]) => first))];
}

function checkTags(name: string, sentences: readonly Sentence[], column: Column): void {
  if (hasColumn(sentences, column)) return;
  fail(`${name} has no ${column} tags`, 'Check its format, or name another column');
}

/** Only the entries that the study will look up, since a full-form lexicon is large. */
function externalLexicon(
  entries: readonly FormEntry[],
  forms: FormLexicon,
  column: Column,
): FormLexicon {
  const tagged = entries.filter((entry) => tagOf(entry, column) !== NO_TAG);
  if (tagged.length === 0 && entries.length > 0) {
    fail(`the external lexicon has no ${column} tags`, "Give one in the corpus's tagset");
  }
  const used = tagged.filter(({ form }) => forms.has(form));
  return buildFormLexicon(used.map((entry) => tagEntry(entry, column)));
}

function digest(value: unknown): string {
  const text = JSON.stringify(value);
  return [1, 2].map((seed) => hashText(text, seed).toString(16).padStart(8, '0')).join('');
}

function hashWords({ words }: Sentence): number {
  let hash = 0;
  for (const {
    form,
    lemma = '',
    upos = '',
    xpos = '',
    feats = '',
    head = -1,
    deprel = '',
  } of words) {
    for (const field of [form, lemma, upos, xpos, feats, deprel])
      hash = hashText(field, hash + head);
  }
  return hash;
}

function cellsOf(plan: Omit<Plan, 'cells'>, sentences: readonly Sentence[]): Cell[] {
  const { column, seed, best, pack, lexica } = plan;
  const hashes = new Map(sentences.map((sentence) => [sentence, hashWords(sentence)]));
  const shared = digest([
    CELL_VERSION,
    column,
    seed,
    best,
    pack?.id,
    [...hashes.values()],
    [...lexica.external],
  ]);
  const taggers = plan.taggers.map((tagger) => {
    const { plugin, train, options, model, before = [], after = [], fingerprint } = tagger;
    const steps = [before, after].map((some) =>
      some.map((step) => [step.plugin.name, step.options]),
    );
    const settings = [train, options, isTrained(tagger), model?.info, lexicaOf(tagger)];
    return { tagger, identity: digest([plugin.name, settings, steps, fingerprint]) };
  });
  return plan.splits.flatMap((split) => {
    const data = digest(
      [split.training, split.reference].map((set) => set.map((one) => hashes.get(one))),
    );
    return taggers.map(({ tagger, identity }) => ({
      tagger,
      split,
      key: digest([shared, identity, data]),
    }));
  });
}

/** Refuses a faulty study before any training starts. */
export function planStudy(study: Study): Plan {
  const { corpus, test, banks = [], external = [], seed = 1, best = DEFAULT_BEST } = study;
  const {
    column = defaultColumn(corpus),
    folds = test || banks.length > 0 ? undefined : DEFAULT_FOLDS,
  } = study;
  checkTags('the corpus', corpus, column);
  if (test) checkTags('the test set', test, column);
  if (study.zero?.length) checkTags('corpus zero', study.zero, column);
  checkTaggers(study, column);
  const zero = banks.length > 0 ? (study.zero ?? pickCorpusZero(corpus, column)) : [];
  const splits: Split[] = [
    ...bankSplits(corpus, zero, banks, seed),
    ...(folds === undefined ? [] : foldSplits(corpus, folds, seed)),
    ...(test ? [{ name: 'test', design: 'test' as const, training: corpus, reference: test }] : []),
  ];
  const forms = buildFormLexicon(entriesOf([...corpus, ...(test ?? [])], column));
  const lexica = { corpus: forms, external: externalLexicon(external, forms, column) };
  const plan = {
    ...study,
    // Lets go of the entries that the corpus does not use.
    external: undefined,
    column,
    seed,
    best,
    zero,
    splits,
    lexica,
    transitions: transitionPairs(study),
  };
  return { ...plan, cells: cellsOf(plan, [...zero, ...corpus, ...(test ?? [])]) };
}
