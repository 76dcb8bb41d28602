import type { Model, Reading } from '@ebro/core';
import { TagCounts, type TagCount, type TagInventory } from '@ebro/lexica';
import { createGuesser, mix, type Guess } from './guesser.ts';
import type { Choice } from './lattice.ts';
import type { HmmConfig } from './model.ts';
import { stateCounts } from './transitions.ts';

/** A word seen more often than this has shown all its tags, unless a lexicon lists others. */
const WELL_KNOWN = 20;
/** What the guess weighs, in occurrences of the word. */
const GUESS_WEIGHT = 0.6;
/** With candidates, what a guessed tag keeps if only its UPOS is among them, or not even that. */
const OTHER_FEATURES = 0.1;
const UNLISTED = 0.005;
const LISTED_FLOOR = 0.02;
/** What the tags of its lower-case spelling weigh for a capitalised word. */
const AS_LOWER_CASE = 0.15;
const MAX_GUESSED = 6;
/** Guessed tags are dropped below this share of the likeliest guess, or of the likeliest tag. */
const GUESS_BEAM = 0.01;
const CHOICE_BEAM = 0.002;

function sumOf(entry: readonly TagCount[]): number {
  let sum = 0;
  for (const { count } of entry) sum += count;
  return sum;
}

/** The likeliest few of a sorted guess. */
function likeliest(guess: Guess): Guess {
  return guess.filter(
    ({ count }, rank) => rank < MAX_GUESSED && count >= GUESS_BEAM * guess[0].count,
  );
}

/** The tags that a word may take, each with its state and the odds of that state emitting it. */
export class Emissions {
  readonly #lexicon: TagCounts;
  readonly #guess: (form: string) => Guess;
  readonly #stateCounts: Float64Array;
  readonly #ownStates: Map<string, Map<number, number>>;
  readonly #config: HmmConfig;

  constructor(
    model: Model<HmmConfig>,
    private readonly inventory: TagInventory,
  ) {
    this.#config = model.config;
    this.#lexicon = new TagCounts(model.tensors);
    this.#guess = createGuesser(this.#lexicon);
    this.#stateCounts = stateCounts(model);
    this.#ownStates = new Map(
      model.config.ownStates.map(([word, pairs]) => [word, new Map(pairs)]),
    );
  }

  choices(form: string, initial: boolean, candidates: readonly Reading[]): Choice[] {
    const { stateOfTag, smoothing } = this.#config;
    const addsOne = smoothing === 'add-one';
    const lower = form.toLowerCase();
    const own = this.#ownStates.get(lower);
    let weights: Guess = this.#lexicon.lookUp(form, initial);
    const isOpen = sumOf(weights) <= (addsOne ? 0 : WELL_KNOWN);
    if (isOpen || (!own && candidates.some((one) => this.#isNew(one, weights)))) {
      const prior = likeliest(this.#narrow(this.#prior(form, lower, initial), candidates));
      weights = mix(weights, prior, addsOne ? 0 : GUESS_WEIGHT / sumOf(prior));
    }
    const floor = Math.min(1, CHOICE_BEAM * weights[0].count);
    const choices: Choice[] = [];
    for (const { tag, count } of weights) {
      const state = own?.get(tag) ?? stateOfTag[tag];
      const seen = this.#stateCounts[state];
      const odds = addsOne ? (count + 1) / (seen + this.#lexicon.forms.length) : count / (seen + 1);
      if (addsOne || count >= floor) choices.push({ tag, state, odds });
    }
    return choices;
  }

  #isNew(reading: Reading, known: Guess): boolean {
    const tag = reading.guessed ? undefined : this.inventory.numberOf(reading);
    return tag !== undefined && known.every((one) => one.tag !== tag);
  }

  /** By the word's ending; where a capital may mean nothing, also as if it had none. */
  #prior(form: string, lower: string, initial: boolean): Guess {
    if (lower === form) return this.#guess(form);
    const entry = this.#lexicon.get(lower);
    const prior = mix(this.#guess(form), entry, AS_LOWER_CASE / Math.max(1, sumOf(entry)));
    if (initial) return mix(prior, this.#guess(lower), 1);
    return form === form.toUpperCase() ? mix(prior, this.#guess(lower), 2 * AS_LOWER_CASE) : prior;
  }

  #narrow(prior: Guess, candidates: readonly Reading[]): Guess {
    if (candidates.every(({ guessed }) => guessed)) return prior;
    const tags = candidates.map((reading) => this.inventory.numberOf(reading));
    const narrowed = prior.map(({ tag, count }) => {
      const { upos } = this.inventory.readings[tag];
      const hasCategory = upos !== undefined && candidates.some((one) => one.upos === upos);
      return {
        tag,
        count: count * (tags.includes(tag) ? 1 : hasCategory ? OTHER_FEATURES : UNLISTED),
      };
    });
    const listed = tags.flatMap((tag, i) =>
      tag === undefined || candidates[i].guessed ? [] : [{ tag, count: 1 }],
    );
    return mix(narrowed, listed, LISTED_FLOOR);
  }
}
