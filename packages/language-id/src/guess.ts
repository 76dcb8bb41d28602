/** The language of a text that fits no profile (ISO 639's "undetermined"). */
export const UNDETERMINED = 'und';

/** The lead, in nats, that makes a guess sure. It is also the most that neighbours can add. */
export const SURE_LEAD = 12;

export interface Guess {
  /** The best pack's id, or `und` if the text is clearly in none of their languages. */
  lang: string;
  /** False if the text is too short to tell. */
  sure: boolean;
  /** Log-likelihoods in nats by pack id, and for `und`. The best is 0. */
  scores: Record<string, number>;
}

/** How far the guessed language is ahead of the next. */
export function leadOf({ lang, scores }: Omit<Guess, 'sure'>): number {
  let runnerUp = -Infinity;
  for (const [other, score] of Object.entries(scores)) {
    if (other !== lang) runnerUp = Math.max(runnerUp, score);
  }
  return scores[lang] - runnerUp;
}
