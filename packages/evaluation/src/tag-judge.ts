import type { Sentence, Word } from '@ebro/core';
import { shorten, type Example } from '@ebro/render';
import { tagOf, type Column } from './columns.ts';
import { ConfusionMatrix, wantsExample, type ConfusionCell } from './confusion.ts';
import { isRight, outcomeCharacter, type Outcomes } from './counters.ts';
import { percent } from './rates.ts';
import type { Sample } from './statistics.ts';

/** All that later views need of one tagger's run, as JSON. */
export interface Judgement {
  outcomes: Outcomes;
  /** Whether the tagger offered more than one tag for any word. */
  withBest: boolean;
  confusion: ConfusionCell[];
}

export interface JudgeOptions {
  column: Column;
  /** How many of a word's alternatives count as its n best. */
  best: number;
  /** How many tags the lexicon gives a form. */
  readings: (form: string) => number;
}

/** The system's tag for a gold word that it tokenised otherwise. */
const UNALIGNED = '(unaligned)';
const CONTEXT_WORDS = 6;
const MAX_FORM_LENGTH = 40;
/** Only the commonest errors keep their examples. */
const ILLUSTRATED_ERRORS = 30;

function exampleAt({ words }: Sentence, index: number): Example {
  const quote = (from: number, to: number): string =>
    words
      .slice(Math.max(0, from), to)
      .map(({ form }) => shorten(form, MAX_FORM_LENGTH))
      .join(' ');
  const [from, to] = [index - CONTEXT_WORDS, index + 1 + CONTEXT_WORDS];
  return {
    before: (from > 0 ? '… ' : '') + quote(from, index),
    word: quote(index, index + 1),
    after: quote(index + 1, to) + (to < words.length ? ' …' : ''),
  };
}

export class TagJudge {
  readonly #matrix = new ConfusionMatrix();
  readonly #outcomes: number[] = [];
  #withBest = false;

  constructor(private readonly options: JudgeOptions) {}

  /** `found` has the system's word for each gold word. */
  add(gold: Sentence, found: readonly (Word | undefined)[]): void {
    const { column, best, readings } = this.options;
    gold.words.forEach((word, index) => {
      const answer = found[index];
      const expected = tagOf(word, column);
      const cell = this.#matrix.add(expected, answer ? tagOf(answer, column) : UNALIGNED);
      const right = cell.gold === cell.system;
      const alternatives = answer?.alternatives;
      if (alternatives && alternatives.length > 1) this.#withBest = true;
      const amongBest =
        !right && !!alternatives?.slice(0, best).some((one) => tagOf(one, column) === expected);
      this.#outcomes.push(outcomeCharacter(readings(word.form), right, amongBest));
      if (!right && wantsExample(cell)) (cell.examples ??= []).push(exampleAt(gold, index));
    });
  }

  judgement(): Judgement {
    const confusion = this.#matrix.cells();
    const rare = confusion.filter(({ gold, system }) => gold !== system).slice(ILLUSTRATED_ERRORS);
    for (const cell of rare) cell.examples = undefined;
    const outcomes = new TextDecoder().decode(new Uint8Array(this.#outcomes));
    return { outcomes, withBest: this.#withBest, confusion };
  }
}

/** Sentences are the units, since the errors within one are not independent. */
export function accuracySample(
  sentences: readonly Sentence[],
  outcomes: Outcomes,
): Sample<'accuracy'> {
  let at = 0;
  const hits = sentences.map(({ words }) => words.filter(() => isRight(outcomes, at++)).length);
  return {
    size: sentences.length,
    width: 2,
    count(unit, totals) {
      totals[0] += hits[unit];
      totals[1] += sentences[unit].words.length;
    },
    score: ([right, all]) => ({ accuracy: percent(right, all) }),
  };
}
