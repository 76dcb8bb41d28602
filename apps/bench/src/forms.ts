// The open classes of the full-form lexica, with tags spelled as each language's treebank has them.
import { hashText, memoize, type FormEntry, type Reading } from '@ebro/core';
import { readLines, type Language } from './data.ts';

type Features = Record<string, string | undefined>;
type Table = Partial<Record<string, string>>;
type Tagging = Pick<Reading, 'upos' | 'xpos' | 'feats'>;

const LEXICA = {
  es: 'es_languagetool',
  ca: 'ca_softcatala',
  gl: 'gl_ctag',
  pt: 'pt_languagetool',
  eu: 'eu_apertium',
};

const GENDERS: Table = { M: 'Masc', F: 'Fem' };
/** V marks the forms of `vos`, which are singular. */
const NUMBERS: Table = { S: 'Sing', P: 'Plur', V: 'Sing' };
const PERSONS: Table = { 1: '1', 2: '2', 3: '3' };
const MOODS: Table = { I: 'Ind', S: 'Sub', M: 'Imp' };
const TENSES: Table = { P: 'Pres', I: 'Imp', S: 'Past', F: 'Fut', M: 'Pqp', A: 'Pqp' };
const INVARIABLE: Table = { R: 'ADV', I: 'INTJ' };
const BASQUE: Table = { n: 'NOUN', np: 'PROPN', adj: 'ADJ', adv: 'ADV', vblex: 'VERB' };
const MULTIWORD = /[ _#+:]/;
const COMMON_GENDER = /^(NC|A0|A[QO].)C/;

function tagged(upos: string, features: Features = {}): Tagging {
  const pairs = Object.entries(features).flatMap(([name, value]) =>
    value ? [`${name}=${value}`] : [],
  );
  return { upos, feats: pairs.sort().join('|') || undefined };
}

const isAncora = (language: Language): boolean => language === 'es' || language === 'ca';

function verbFeatures(language: Language, tag: string): Features {
  const [, , mood, tense, person, number, gender] = tag;
  const agreement = { Number: NUMBERS[number], Person: PERSONS[person] };
  if (mood === 'N') return { ...agreement, VerbForm: 'Inf' };
  if (mood === 'G' || mood === 'X') return { VerbForm: 'Ger' };
  if (mood === 'P') {
    const past = isAncora(language) ? 'Past' : undefined;
    return { ...agreement, Gender: GENDERS[gender], Tense: past, VerbForm: 'Part' };
  }
  const finite = { ...agreement, VerbForm: 'Fin' };
  if (tense === 'C') return { ...finite, Mood: language === 'gl' ? 'Cnd,Ind' : 'Cnd' };
  const isPastSubjunctive = language === 'gl' && mood === 'S' && tense === 'I';
  return { ...finite, Mood: MOODS[mood], Tense: isPastSubjunctive ? 'Past' : TENSES[tense] };
}

function romanceTagging(language: Language, native: string): Tagging | undefined {
  // Galician's tags lack the second position of verbs and adjectives.
  const tag = language === 'gl' ? native.replace(/^[VA](?!M{2})/, '$&0') : native;
  const agreement = (at: number): Features => ({
    Gender: GENDERS[tag[at]],
    Number: NUMBERS[tag[at + 1]],
  });
  if (tag.startsWith('NP')) return tagged('PROPN', language === 'pt' ? agreement(2) : {});
  if (tag.startsWith('NC')) return tagged('NOUN', agreement(2));
  if (tag.startsWith('A')) {
    return tagged('ADJ', { ...agreement(3), NumType: tag[1] === 'O' ? 'Ord' : undefined });
  }
  if (/^V.[ISMNGXP].[0-3]/.test(tag)) {
    return tagged(/^V[AS]/.test(tag) ? 'AUX' : 'VERB', verbFeatures(language, tag));
  }
  const upos = INVARIABLE[tag[0]];
  return upos ? tagged(upos, { Polarity: tag === 'RN' ? 'Neg' : undefined }) : undefined;
}

function basqueTagging(tag: string): Tagging | undefined {
  const upos = BASQUE[tag.slice(1, tag.indexOf('>'))];
  return upos ? tagged(upos) : undefined;
}

/** TreeGal and Bosque give a word of common gender the gender of its context, so it has both. */
function taggings(language: Language, tag: string): (Tagging | undefined)[] {
  if (language === 'eu') return [basqueTagging(tag)];
  if (MULTIWORD.test(tag)) return [];
  const isSplit = !isAncora(language) && COMMON_GENDER.test(tag);
  const variants = isSplit ? ['$1M', '$1F'].map((to) => tag.replace(COMMON_GENDER, to)) : [tag];
  return variants.map((variant) => romanceTagging(language, variant));
}

/** AnCora marks the adjectives that are also participles. */
function markParticipialAdjectives(entries: readonly FormEntry[]): void {
  const participles = new Set<string>();
  for (const { form, feats } of entries) if (feats?.endsWith('=Part')) participles.add(form);
  const marked = memoize((feats) => `${feats}|VerbForm=Part`);
  for (const entry of entries) {
    if (entry.xpos?.startsWith('AQ0') && entry.feats && participles.has(entry.form)) {
      entry.feats = marked(entry.feats);
    }
  }
}

/** A tenth of the lemmas is held out. Basque entries have no features; English has no lexicon. */
export function readForms(language: Language, part: 'train' | 'held-out'): FormEntry[] {
  if (language === 'en') return [];
  const taggingsOf = memoize((xpos) =>
    taggings(language, xpos).flatMap((tagging) => (tagging ? [{ ...tagging, xpos }] : [])),
  );
  const entries: FormEntry[] = [];
  let lemma = '';
  let isWanted = false;
  for (const line of readLines(`morphology/${LEXICA[language]}.tsv.gz`)) {
    const [form, lineLemma, tag] = line.split('\t');
    if (lineLemma !== lemma) {
      lemma = lineLemma;
      const isHeldOut = hashText(lemma) % 10 === 0;
      isWanted = isHeldOut === (part === 'held-out') && !MULTIWORD.test(lemma);
    }
    if (!isWanted || MULTIWORD.test(form)) continue;
    for (const { upos, xpos, feats } of taggingsOf(tag)) {
      entries.push({ form, lemma, upos, xpos, feats });
    }
  }
  if (isAncora(language)) markParticipialAdjectives(entries);
  return entries;
}
