import { leadOf, SURE_LEAD, type Guess } from './guess.ts';

/** How many texts on each side have a say in an unsure one's language. */
const WINDOW = 50;
/** Votes for no language, so that a few weak neighbours do not outweigh the text itself. */
const ABSTENTIONS = 0.25;

export interface Resolved<Item> {
  item: Item;
  lang: string;
}

interface Vote {
  lang: string;
  weight: number;
}

/**
 * Gives each unsure text the language that prevails around it, unless its own words speak against
 * that. Results keep the input's order and depend on that order alone.
 */
export class LanguageResolver<Item> {
  readonly #waiting: { item: Item; guess: Guess }[] = [];
  /** The votes of the last texts released, and then of those waiting. */
  readonly #votes: Vote[] = [];

  /** Takes the next text, and returns those that are now settled. */
  push(item: Item, guess: Guess): Resolved<Item>[] {
    const weight = guess.sure ? 1 : Math.min(1, leadOf(guess) / SURE_LEAD) ** 2;
    this.#waiting.push({ item, guess });
    this.#votes.push({ lang: guess.lang, weight });
    return this.#release(WINDOW);
  }

  /** Settles the texts that are still waiting. */
  end(): Resolved<Item>[] {
    return this.#release(0);
  }

  #release(mayWait: number): Resolved<Item>[] {
    const waiting = this.#waiting;
    const released: Resolved<Item>[] = [];
    while (waiting.length > mayWait || waiting.at(0)?.guess.sure) {
      const [{ item, guess }] = waiting.splice(0, 1);
      released.push({ item, lang: guess.sure ? guess.lang : this.#prevailing(guess) });
      if (this.#votes.length > waiting.length + WINDOW) this.#votes.shift();
    }
    return released;
  }

  #prevailing(guess: Guess): string {
    const support = new Map<string, number>();
    let total = ABSTENTIONS;
    for (const { lang, weight } of this.#votes) {
      support.set(lang, (support.get(lang) ?? 0) + weight);
      total += weight;
    }
    const standing = (lang: string): number =>
      guess.scores[lang] + (SURE_LEAD * (support.get(lang) ?? 0)) / total;
    return [...support.keys()].reduce((a, b) => (standing(b) > standing(a) ? b : a), guess.lang);
  }
}
