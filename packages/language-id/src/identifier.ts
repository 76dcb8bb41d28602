import { EbroError, memoizeWords, requireModel } from '@ebro/core';
import type { Host, Pack, TensorData } from '@ebro/core';
import { host as defaultHost } from '@ebro/core/host';
import { costOf, MODEL_VERSION, PLUGIN_NAME, sequenceKey, wordCost } from './cost-table.ts';
import { SURE_LEAD, UNDETERMINED, type Guess } from './guess.ts';
import { OUTSIDER_WORDS } from './outsiders.ts';
import { chunksOf, wordsOf } from './words.ts';

/** A text is judged by this many code units from its start. */
export const SAMPLE_LENGTH = 2000;

/** No one word says more against a language: it may be a name, a loan or a slip. */
const MAX_WORD_EVIDENCE = 12;
/** Rarer words tell a text's topic as much as its language, so small differences count little. */
const COMMON_WORD_COST = 8;
const TOPIC_ALLOWANCE = 3;
const RARE_WORD_WEIGHT = 0.7;
/** The weight of a capitalised word inside a sentence. */
const NAME_WEIGHT = 0.15;

/** What a word costs in an unknown language: by its length, unless it is a frequent outsider. */
const FOREIGN_WORD_COST = 7;
const FOREIGN_LETTER_COST = 1.5;
const OUTSIDER_WORD_COST = 5;
/** The most that one word says for an unknown language, and against. */
const MAX_FOREIGN_EVIDENCE = 5;
const MAX_FAMILIARITY = 3;
/** The extra cost of a word from another of the packs' languages, as in mixed text. */
const LOAN_COST = 4;
/** The evidence that makes a text clearly foreign. */
const FOREIGN_THRESHOLD = 8;

export interface Identifier {
  /** The ids of the packs that have a profile, in the order given. */
  readonly languages: readonly string[];
  identify(text: string): Guess;
}

/** What a chunk says. Both lists have an entry for each profile. */
interface Evidence {
  /** Against the language, compared with the one that fits best. */
  against: number[];
  /** For the chunk being in no known language rather than in this one. */
  foreign: number[];
  capitalised: boolean;
  endsSentence: boolean;
}

function isForeignScript(word: string, tables: readonly TensorData[]): boolean {
  const isKnown = (index: number): boolean =>
    tables.some((table) => costOf(table, sequenceKey(word, index, index + 1)) !== undefined);
  return word.length > 1 && !isKnown(0) && !isKnown(word.length - 1);
}

function evidenceAgainst(cost: number, least: number): number {
  if (least < COMMON_WORD_COST) return Math.min(cost - least, MAX_WORD_EVIDENCE);
  const excess = cost - least;
  const discounted = Math.max(excess / 4, excess - TOPIC_ALLOWANCE);
  return RARE_WORD_WEIGHT * Math.min(discounted, MAX_WORD_EVIDENCE);
}

function weigh(chunk: string, tables: readonly TensorData[]): Evidence {
  const against = tables.map(() => 0);
  const foreign = tables.map(() => 0);
  for (const word of wordsOf(chunk)) {
    if (isForeignScript(word, tables)) {
      foreign.forEach((_, index) => (foreign[index] += MAX_FOREIGN_EVIDENCE * word.length));
      continue;
    }
    const costs = tables.map((table) => wordCost(table, word));
    const least = Math.min(...costs);
    const spelled = FOREIGN_WORD_COST + FOREIGN_LETTER_COST * word.length;
    const unknown = OUTSIDER_WORDS.has(word) ? OUTSIDER_WORD_COST : spelled;
    costs.forEach((cost, index) => {
      against[index] += evidenceAgainst(cost, least);
      const surprise = Math.min(cost, least + LOAN_COST) - unknown;
      foreign[index] += Math.max(-MAX_FAMILIARITY, Math.min(surprise, MAX_FOREIGN_EVIDENCE));
    });
  }
  const capitalised = /^\P{L}{0,3}\p{Lu}\p{M}*\p{Ll}/u.test(chunk);
  return { against, foreign, capitalised, endsSentence: /[.!?]$/.test(chunk) };
}

function judge(languages: readonly string[], against: number[], foreign: number[]): Guess {
  const least = Math.min(...against);
  const best = against.indexOf(least);
  const excess = foreign[best] - FOREIGN_THRESHOLD;
  const top = Math.max(0, excess);
  const scores = Object.fromEntries([
    ...languages.map((lang, index): [string, number] => [lang, least - against[index] - top]),
    [UNDETERMINED, excess - top] as const,
  ]);
  if (excess > 0) return { lang: UNDETERMINED, sure: true, scores };
  const leads = against.every((cost, index) => index === best || cost - least >= SURE_LEAD);
  return { lang: languages[best], sure: leads && -excess >= SURE_LEAD, scores };
}

function createIdentifier(languages: string[], tables: readonly TensorData[]): Identifier {
  const evidenceOf = memoizeWords((chunk) => weigh(chunk, tables));
  const identify = (text: string): Guess => {
    const against = tables.map(() => 0);
    const foreign = tables.map(() => 0);
    let startsSentence = true;
    for (const chunk of chunksOf(text.trimStart().slice(0, SAMPLE_LENGTH))) {
      const evidence = evidenceOf(chunk);
      const weight = evidence.capitalised && !startsSentence ? NAME_WEIGHT : 1;
      for (let index = 0; index < tables.length; index++) {
        against[index] += weight * evidence.against[index];
        foreign[index] += weight * evidence.foreign[index];
      }
      startsSentence = evidence.endsSentence;
    }
    return judge(languages, against, foreign);
  };
  return Object.freeze({ languages, identify });
}

/** Chooses among the packs that have a profile of their own; an inherited one does not count. */
export async function loadIdentifier(
  packs: readonly Pack[],
  host: Host = defaultHost,
): Promise<Identifier> {
  const profiled = [...new Set(packs)].filter(({ files }) =>
    files.includes(`${PLUGIN_NAME}.safetensors`),
  );
  if (profiled.length === 0) {
    const remedy = 'Name one language, or train profiles with "ebro pack train"';
    throw new EbroError('pack', 'none of the packs has a language profile', remedy);
  }
  const models = await Promise.all(
    profiled.map((pack) => requireModel({ host, pack }, PLUGIN_NAME, MODEL_VERSION)),
  );
  return createIdentifier(
    profiled.map(({ id }) => id),
    models.map(({ tensors }) => tensors.costs),
  );
}
