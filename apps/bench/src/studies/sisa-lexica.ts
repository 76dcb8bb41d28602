// The paper's lexica, rebuilt from their sources.
import type { TextFile } from '@ebro/core';
import { mergeLexica, parseLexicon, translateLexicon, type Lexicon } from '@ebro/lexica';
import { readData } from '../data.ts';
import { readForms } from '../forms.ts';
import type { Iberian } from './sisa-paper.ts';
import { translate } from './sisa-translation.ts';

const SFU_FILES = ['adj', 'adv', 'auto_noun', 'auto_verb'].map((part) => `SD+ciao_${part}`);

/** What the operations need: scores for words, and the values of the boosters. */
export interface Resources {
  lexicon: Lexicon;
  boosters: Lexicon;
}

export interface Lexica extends Resources {
  sfu: Lexicon;
  senticon?: Lexicon;
}

function readSingleWords(path: string, format: 'socal' | 'ml-senticon'): Promise<Lexicon> {
  const file: TextFile = { name: path, text: readData(`lexica/${path}`) };
  return parseLexicon(file, { format, singleWords: true });
}

async function readSfu(names: readonly string[], language: Iberian): Promise<Lexicon> {
  const parts = await Promise.all(
    names.map((name) => readSingleWords(`socal_es/${name}_dict_spa.txt`, 'socal')),
  );
  const spanish = { entries: parts.flatMap(({ entries }) => entries), affixes: [] };
  const words = new Set(spanish.entries.map(({ term }) => term));
  return translateLexicon(spanish, translate([...words], language));
}

/** Outside Spanish, ML-SentiCon lists adverbs as adjectives, and a dictionary tells which. */
async function readSenticon(language: Iberian): Promise<Lexicon | undefined> {
  if (language === 'pt') return undefined;
  const lexicon = await readSingleWords(`ml_senticon/senticon.${language}.xml`, 'ml-senticon');
  if (language === 'es') return lexicon;
  const forms = [...readForms(language, 'train'), ...readForms(language, 'held-out')];
  const adverbs = new Set(forms.filter(({ upos }) => upos === 'ADV').map(({ form }) => form));
  for (const { form, upos } of forms) if (upos === 'ADJ') adverbs.delete(form);
  for (const entry of lexicon.entries) {
    if (entry.upos === 'ADJ' && adverbs.has(entry.term)) entry.upos = 'ADV';
  }
  return lexicon;
}

export async function buildLexica(language: Iberian): Promise<Lexica> {
  const sfu = await readSfu(SFU_FILES, language);
  const senticon = await readSenticon(language);
  const lexicon = mergeLexica(senticon ? [sfu, senticon] : [sfu]);
  return { sfu, senticon, lexicon, boosters: await readSfu(['int'], language) };
}

export function mergeResources(all: readonly Resources[]): Resources {
  return {
    lexicon: mergeLexica(all.map(({ lexicon }) => lexicon)),
    boosters: mergeLexica(all.map(({ boosters }) => boosters)),
  };
}
