import { groupBy, stripAccents } from '@ebro/core';
import { rankGroups, weightOf, type Inventory } from '../collections.ts';
import { CASINGS, deriveCasedEdit, type Edit } from '../edit.ts';
import type { Example } from './examples.ts';
import { lemmatize, type Lemmatizer } from './lemmatize.ts';
import { memoryKey, withFeatures, type Memory } from './memory.ts';
import { isNumeral, maskDigits } from './numerals.ts';

const FREQUENT = 2;

const lowerKey = ({ form, category }: Example): string => `${form.toLowerCase()}\t${category}`;
const typedKey = ({ form, category }: Example): string => `${form}\t${category}`;
const fullKey = (example: Example): string => `${typedKey(example)}\t${example.feats}`;

/** The examples of the commonest lemma. */
function majority(examples: readonly Example[]): Example[] {
  return rankGroups(examples, ({ lemma }) => lemma)[0];
}

export class GrowingMemory implements Memory {
  readonly entries = new Map<number, number>();
  readonly edits: readonly Edit[];

  constructor(private readonly inventory: Inventory<Edit>) {
    this.edits = inventory.items;
  }

  readonly memory = (key: number): number[] => {
    const value = this.entries.get(key);
    return value === undefined ? [] : [value];
  };

  add({ form, lemma, category }: Example, spelling = form, feats?: string): void {
    const { casing, edit } = deriveCasedEdit(form, lemma);
    const value = this.inventory.idOf(edit) * CASINGS.length + casing;
    const key = memoryKey(spelling, category);
    this.entries.set(feats === undefined ? key : withFeatures(key, feats), value);
  }
}

function masked(example: Example): Example {
  const { form, lemma } = example;
  if (!isNumeral(form)) return example;
  return { ...example, form: maskDigits(form, form), lemma: maskDigits(lemma, form), weight: 1 };
}

export function rememberFrequent(memory: GrowingMemory, treebank: readonly Example[]): void {
  for (const group of groupBy(treebank.map(masked), lowerKey).values()) {
    const [example] = majority(group);
    if (weightOf(group) >= FREQUENT) memory.add(example, example.form.toLowerCase());
  }
}

function isWrong(model: Lemmatizer, example: Example): boolean {
  return lemmatize(model, example).lemma !== example.lemma;
}

function rememberTreebank(
  memory: GrowingMemory,
  model: Lemmatizer,
  words: readonly Example[],
): void {
  for (const group of groupBy(words, lowerKey).values()) {
    const [example] = majority(group);
    if (isWrong(model, example)) memory.add(example, example.form.toLowerCase());
  }
  for (const group of groupBy(words, typedKey).values()) {
    const [example] = majority(group);
    const isCapitalised = example.form !== example.form.toLowerCase();
    if (isCapitalised && isWrong(model, example)) memory.add(example);
  }
  for (const group of groupBy(words, fullKey).values()) {
    const examples = majority(group);
    const [example] = examples;
    if (weightOf(examples) >= FREQUENT && isWrong(model, example)) {
      memory.add(example, example.form, example.feats);
    }
  }
}

/** Completes the conjugation of the treebank's verbs, of which it shows only a few forms. */
function rememberVerbs(memory: GrowingMemory, model: Lemmatizer, verbs: readonly Example[]): void {
  for (const group of groupBy(verbs, fullKey).values()) {
    const [example] = group;
    const { lemma } = lemmatize(model, example);
    if (group.some((other) => other.lemma === lemma)) continue;
    if (!memory.entries.has(memoryKey(example.form, example.category))) memory.add(example);
    else if (example.feats) memory.add(example, example.form, example.feats);
  }
}

/** A spelling with no accents is learned unless it is a word in its own right. */
function rememberUnaccented(
  memory: GrowingMemory,
  model: Lemmatizer,
  words: readonly Example[],
): void {
  const taken = new Set(words.map(lowerKey));
  for (const example of words) {
    const form = stripAccents(example.form);
    if (form === example.form || taken.has(lowerKey({ ...example, form }))) continue;
    const bare = { ...example, form, lemma: lemmatize(model, example).lemma };
    taken.add(lowerKey(bare));
    if (isWrong(model, bare)) memory.add(bare, form.toLowerCase());
  }
}

/** `model` reads from `memory`, so each entry is added only if it is still needed. */
export function rememberExceptions(
  memory: GrowingMemory,
  model: Lemmatizer,
  treebank: readonly Example[],
  lexicon: readonly Example[],
): void {
  const isVerb = ({ category }: Example): boolean => category === 'VERB';
  const words = treebank.filter(({ form }) => !isNumeral(form));
  const attested = new Set(words.filter(isVerb).map(({ lemma }) => lemma));
  const verbs = lexicon.filter((example) => isVerb(example) && attested.has(example.lemma));
  rememberTreebank(memory, model, words);
  rememberVerbs(memory, model, verbs);
  rememberUnaccented(memory, model, [...words, ...verbs]);
}
