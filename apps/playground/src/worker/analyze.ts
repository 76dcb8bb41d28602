import { EbroError, type Pack } from '@ebro/core';
import { grouped } from '@ebro/render';
import { languageOf } from '../languages.ts';
import type { Analysis, Question, Tagger } from '../protocol.ts';
import { loadAnalyst, loadGrammar, readRules, type Analyst } from './pipelines.ts';

/** In characters. It is under one passage, and few enough trees to draw at every key. */
const MAX_LENGTH = 10_000;

/** For each pack, the last rules with no fault. */
const workingRules = new Map<Pack, string>();

function checkLength(what: string, { length }: string): void {
  if (length <= MAX_LENGTH) return;
  const reason = `${what} has ${grouped(length)} characters, over the playground's ${grouped(MAX_LENGTH)}`;
  throw new EbroError('limit', reason, 'Shorten it, or use the ebro command');
}

async function tryRules(
  pack: Pack,
  tagger: Tagger,
  rules: string,
): Promise<Analyst & Pick<Analysis, 'fault'>> {
  try {
    checkLength('The rule file', rules);
    const analyst = await loadAnalyst(pack, tagger, rules);
    workingRules.set(pack, rules);
    return analyst;
  } catch (error) {
    if (!(error instanceof EbroError) || error.code === 'file') throw error;
    const working = workingRules.get(pack) ?? (await readRules(pack));
    const fault = { message: error.message, line: error.place.line };
    return { ...(await loadAnalyst(pack, tagger, working)), fault };
  }
}

export async function analyze(question: Question): Promise<Analysis> {
  const { text, language, tagger, against, rules } = question;
  checkLength('The text', text);
  const { pack } = languageOf(language);
  const shippedRules = await readRules(pack);
  const analyst = await tryRules(pack, tagger, rules ?? shippedRules);
  return {
    document: analyst.analyze(text),
    against: against && (await loadGrammar(pack, against)).analyze(text).sentences,
    shippedRules,
    fault: analyst.fault,
    examples: analyst.examples,
  };
}
