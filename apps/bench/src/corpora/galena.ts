// AnCora and a full-form lexicon in the conventions of Graña's reference corpus: GALENA extended
// tags, contractions split, enclitics on their verb, and the closed classes' phrases as one word.
import { createSentence, memoize, type Document, type FormEntry, type Sentence } from '@ebro/core';
import { createConverter, loadTagset, mapTag, type Tagset } from '@ebro/tagsets';
import { readLines, readTreebank, type Split } from '../data.ts';
import { joinPieces, unitsOf, withoutArticle, type Piece, type Unit } from './ancora-units.ts';

const CLOSED_PHRASE = /^(rg|sp|cc|cs)/;

function piecesOf(sentence: Sentence, unit: Unit, phraseTag: (eagles: string) => string): Piece[] {
  const { words } = sentence;
  const pieces: Piece[] = [];
  if (unit.isMultiword && CLOSED_PHRASE.test(unit.eagles)) {
    pieces.push({ ...withoutArticle(sentence, unit), tag: phraseTag(unit.eagles) });
  }
  for (let from = pieces.at(0)?.to ?? unit.from; from < unit.to; from++) {
    const last = pieces.at(-1);
    const isEnclitic = last?.tag?.startsWith('V') && words[from].token === words[from - 1].token;
    if (last && isEnclitic) last.to++;
    else pieces.push({ from, to: from + 1, tag: words[from].xpos });
  }
  return pieces;
}

export async function readGalenaCorpus(split: Split): Promise<Document[]> {
  const [ud, eagles, galena] = await Promise.all(
    ['ud', 'eagles', 'galena'].map((name) => loadTagset(name)),
  );
  const converter = createConverter(ud, galena);
  const phraseTag = memoize((tag) => mapTag(tag.slice(0, 2), eagles, galena).tags[0]);
  const convert = (sentence: Sentence): Sentence => {
    const units = unitsOf(sentence);
    converter.convert(sentence);
    return joinPieces(
      sentence,
      units.flatMap((unit) => piecesOf(sentence, unit, phraseTag)),
    );
  };
  return readTreebank('es', split).map((document) => ({
    ...document,
    sentences: document.sentences.map(convert),
  }));
}

/** The tag, and the marks that the word can take in a compound tense or a passive. */
function withMarks(tag: string, lemma: string, galena: Tagset): string[] {
  if (!tag.startsWith('V')) return [tag];
  const marks = ['', 'CT2', 'PCT2', 'PCT3'];
  if (galena.marks?.perfect.includes(lemma)) marks.push('CT1', 'PCT1');
  if (galena.marks?.passive.includes(lemma)) marks.push('PCT1');
  return marks.map((mark) => tag + mark).filter((marked) => galena.decode(marked));
}

/** Each form's distinct tags, in no order of frequency. Names are left out, as in the paper's. */
export async function readGalenaLexicon(): Promise<FormEntry[]> {
  const [eagles, galena] = await Promise.all(['eagles', 'galena'].map((name) => loadTagset(name)));
  const converter = createConverter(eagles, galena);
  const isKnown = memoize((tag) => !tag.startsWith('NP') && eagles.decode(tag) !== undefined);
  const auxiliaries = [...(galena.marks?.perfect ?? []), ...(galena.marks?.passive ?? [])];
  const marked = memoize((key) => withMarks(key.split(' ')[0], key.split(' ')[1], galena));
  const entries: FormEntry[] = [];
  const seen = new Set<string>();
  const sentence = createSentence(['']);
  const [word] = sentence.words;
  for (const line of readLines('morphology/es_languagetool.tsv.gz')) {
    const [form, lemma, tag] = line.split('\t');
    if (!isKnown(tag) || form.includes(' ')) continue;
    if (lemma !== word.lemma) seen.clear();
    Object.assign(word, { form, lemma, xpos: tag });
    converter.convert(sentence);
    const key = `${word.xpos ?? ''} ${auxiliaries.includes(lemma) ? lemma : ''}`;
    if (seen.has(form + key)) continue;
    seen.add(form + key);
    for (const xpos of marked(key)) entries.push({ form, lemma, xpos });
  }
  return entries;
}
