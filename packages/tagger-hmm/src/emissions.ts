import type { Model, Reading } from '@ebro/core';
import { TagCounts, type TagCount, type TagInventory } from '@ebro/lexica';
import { createGuesser } from './guesser.ts';
import { CHOICE_SIZE, type Choices } from './lattice.ts';
import type { HmmConfig } from './model.ts';
import { Tally, type Guess } from './tally.ts';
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

/** An analyser's readings of a word in lower case. */
export type Analyze = (form: string) => readonly Reading[];

function sumOf(entry: readonly TagCount[]): number {
  let sum = 0;
  for (const { count } of entry) sum += count;
  return sum;
}

/** The tags that a word may take, each with its state and the odds of that state emitting it. */
export class Emissions {
  readonly #lexicon: TagCounts;
  readonly #guess: (form: string) => Guess;
  readonly #tally: Tally;
  readonly #stateCounts: Float64Array;
  readonly #ownStates: Map<string, Map<number, number>>;
  readonly #config: HmmConfig;
  /** The choices of the words of which nothing is known but their ending. */
  readonly #byEnding = new Map<Guess, Choices>();

  constructor(
    model: Model<HmmConfig>,
    private readonly inventory: TagInventory,
    private readonly analyze?: Analyze,
  ) {
    this.#config = model.config;
    this.#lexicon = new TagCounts(model.tensors);
    this.#guess = createGuesser(this.#lexicon, inventory.names.length);
    this.#tally = new Tally(inventory.names.length);
    this.#stateCounts = stateCounts(model);
    this.#ownStates = new Map(
      model.config.ownStates.map(([word, pairs]) => [word, new Map(pairs)]),
    );
  }

  choices(form: string, initial: boolean, candidates: readonly Reading[]): Choices {
    const lower = form.toLowerCase();
    const own = this.#ownStates.get(lower);
    const known = this.#lexicon.lookUp(form, initial);
    const isOpen = sumOf(known) <= (this.#config.smoothing === 'add-one' ? 0 : WELL_KNOWN);
    if (!isOpen && (own || !candidates.some((one) => this.#isNew(one, known)))) {
      return this.#choicesOf(known, [], own);
    }
    // A capital in mid-sentence is a name's, of which an analyser knows nothing.
    const isName = lower !== form && !initial && form !== form.toUpperCase();
    const asks = known.length === 0 && !isName && lower !== form.toUpperCase();
    const readings = (asks ? this.analyze?.(lower) : undefined) ?? candidates;
    const ending = this.#guess(form);
    const asLower = lower === form ? [] : this.#lexicon.get(lower);
    const isPlain = !own && known.length + readings.length + asLower.length === 0;
    const isShared = isPlain && (isName || lower === form);
    const shared = isShared ? this.#byEnding.get(ending) : undefined;
    if (shared) return shared;

    const tally = this.#tally;
    tally.addGuess(ending, 1);
    tally.addCounts(asLower, AS_LOWER_CASE / Math.max(1, sumOf(asLower)));
    if (lower !== form && !isName)
      tally.addGuess(this.#guess(lower), initial ? 1 : 2 * AS_LOWER_CASE);
    this.#narrow(readings, lower !== form);
    const choices = this.#choicesOf(known, tally.take(MAX_GUESSED, GUESS_BEAM, 1), own);
    if (isShared) this.#byEnding.set(ending, choices);
    return choices;
  }

  #choicesOf(
    known: readonly TagCount[],
    guess: Guess,
    own: ReadonlyMap<number, number> | undefined,
  ): Choices {
    const { stateOfTag, smoothing } = this.#config;
    const addsOne = smoothing === 'add-one';
    this.#tally.addCounts(known);
    this.#tally.addGuess(guess, addsOne ? Number.EPSILON : GUESS_WEIGHT);
    const weights = this.#tally.take();
    const floor = addsOne ? 0 : Math.min(1, CHOICE_BEAM * weights[1]);
    let kept = 0;
    while (2 * kept < weights.length && weights[2 * kept + 1] >= floor) kept++;
    const choices = new Array<number>(CHOICE_SIZE * kept);
    for (let i = 0, at = 0; i < kept; i++) {
      const tag = weights[2 * i];
      const count = weights[2 * i + 1];
      const state = own?.get(tag) ?? stateOfTag[tag];
      const seen = this.#stateCounts[state];
      choices[at++] = tag;
      choices[at++] = state;
      choices[at++] = addsOne
        ? (count + 1) / (seen + this.#lexicon.forms.length)
        : count / (seen + 1);
    }
    return choices;
  }

  #isNew(reading: Reading, known: readonly TagCount[]): boolean {
    const tag = reading.guessed ? undefined : this.inventory.numberOf(reading);
    return tag !== undefined && known.every((one) => one.tag !== tag);
  }

  /** Narrows the tally to the readings. A word with a capital may also be a name. */
  #narrow(readings: readonly Reading[], hasCapital: boolean): void {
    if (readings.every(({ guessed }) => guessed)) return;
    const tags = readings.map((reading) => this.inventory.numberOf(reading));
    this.#tally.scale((tag) => {
      const { upos, feats } = this.inventory.readings[tag];
      if (tags.includes(tag)) return 1;
      if (hasCapital && this.analyze && upos === 'PROPN') return feats ? OTHER_FEATURES : 1;
      const hasCategory = upos !== undefined && readings.some((one) => one.upos === upos);
      return hasCategory ? OTHER_FEATURES : UNLISTED;
    });
    tags.forEach((tag, i) => {
      if (tag !== undefined && !readings[i].guessed) this.#tally.add(tag, LISTED_FLOOR);
    });
  }
}
