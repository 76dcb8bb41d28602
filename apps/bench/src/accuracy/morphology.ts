// `accuracy/morphology [dev|test] [lemmas|verbs|analyzer|lexica…]`, by default all four tables.
import { createPipeline, createRandom, createSentence, pick, sentencesOf } from '@ebro/core';
import { stripAccents, type FormEntry, type Pack, type Plugin, type Word } from '@ebro/core';
import { analyzer, lemmatizer } from '@ebro/morphology';
import { LANGUAGES, readLines, readTreebank, type Split } from '../data.ts';
import { readForms } from '../forms.ts';
import { packNamed } from '../packs.ts';

const SAMPLE_SIZE = 5000;
const SPANISH_LEXICA = ['es_freeling', 'es_languagetool'];
const EAGLES_CATEGORIES: Record<string, string[] | undefined> = {
  N: ['NOUN'],
  A: ['ADJ'],
  V: ['VERB', 'AUX'],
  R: ['ADV'],
};

function percent<T>(items: readonly T[], isRight: (item: T, index: number) => unknown): string {
  return ((100 * items.filter(isRight).length) / items.length).toFixed(2);
}

function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHeader(...names: string[]): void {
  console.log();
  printRow(...names);
  printRow(...names.map((_, column) => (column === 0 ? '---' : '---:')));
}

function sampleOf<T>(items: readonly T[]): T[] {
  const random = createRandom('morphology');
  return Array.from({ length: SAMPLE_SIZE }, () => pick(items, random));
}

/** Runs a plugin on copies of the words that have their tags and no lemmas. */
async function annotate(
  plugin: Plugin,
  pack: Pack,
  sentences: readonly (readonly FormEntry[])[],
): Promise<Word[]> {
  const given = ['tokens', 'words', 'upos', 'feats'] as const;
  const pipeline = await createPipeline([plugin], { pack, given });
  const copies = sentences.map((entries) => {
    const copy = createSentence(entries.map(({ form }) => form));
    entries.forEach(({ upos, feats }, index) => Object.assign(copy.words[index], { upos, feats }));
    return copy;
  });
  return pipeline.annotate(copies).sentences.flatMap(({ words }) => words);
}

async function lemmas(split: Split): Promise<void> {
  printHeader('Pack', 'Gold tags', 'No features', 'No accents', 'Through the Iberian pack');
  for (const language of LANGUAGES) {
    const sentences = sentencesOf(readTreebank(language, split)).map(({ words }) => words);
    const gold = sentences.flat();
    const score = async (id: string, change = (word: Word): Word => word): Promise<string> => {
      const changed = sentences.map((words) => words.map(change));
      const system = await annotate(lemmatizer, packNamed(id), changed);
      return percent(gold, ({ lemma }, index) => !lemma || lemma === system[index].lemma);
    };
    printRow(
      language,
      await score(language),
      await score(language, (word) => ({ ...word, feats: undefined })),
      await score(language, (word) => ({ ...word, form: stripAccents(word.form) })),
      language === 'en' ? '' : await score('iberian'),
    );
  }
}

/** Scores the model alone, since a pack's own list may name a held-out verb. */
async function verbs(): Promise<void> {
  printHeader('Pack', 'Held-out verb forms');
  const keyOf = ({ form, lemma, feats }: FormEntry): string => [form, lemma, feats].join(' ');
  for (const language of ['es', 'ca', 'gl', 'pt'] as const) {
    const entries = readForms(language, 'held-out').filter(({ upos }) => upos === 'VERB');
    const listed = new Set(entries.map(keyOf));
    const pack = { ...packNamed(language), files: ['lemmatizer.safetensors'] };
    const words = await annotate(lemmatizer, pack, [sampleOf(entries)]);
    printRow(
      language,
      percent(words, (word) => listed.has(keyOf(word))),
    );
  }
}

async function analyzerOnTreebank(split: Split): Promise<void> {
  printHeader('Words', 'Right lemma and category', 'With no guesses', 'Readings a word');
  const gold = sentencesOf(readTreebank('es', split))
    .flatMap(({ words }) => words)
    .filter(({ form, upos = '' }) => !['PROPN', 'NUM', 'PUNCT'].includes(upos) && !/\d/.test(form));
  const system = await annotate(analyzer, packNamed('es'), [gold]);
  const score = (mayGuess: boolean): string =>
    percent(gold, ({ lemma, upos }, index) =>
      system[index].candidates?.some(
        (r) => (mayGuess || !r.guessed) && r.upos === upos && r.lemma === lemma?.toLowerCase(),
      ),
    );
  const readings = system.flatMap(({ candidates = [] }) => candidates).length / system.length;
  printRow(gold.length, score(true), score(false), readings.toFixed(2));
}

/** Open classes only. A lemma is the analyser's own if its citation form needs no guess. */
async function analyzerOnLexica(): Promise<void> {
  printHeader('Lexicon', 'All forms', "Forms of the analyser's lemmas", 'Its verb forms');
  const pack = packNamed('es');
  for (const name of SPANISH_LEXICA) {
    const lines = readLines(`morphology/${name}.tsv.gz`).filter((l) =>
      /\t(NC|AQ|V|RG)\w*$/.test(l),
    );
    const rows = sampleOf(lines).map((line) => line.split('\t'));
    const finds = async (
      column: number,
      mayGuess: boolean,
    ): Promise<(index: number) => boolean> => {
      const words = await annotate(analyzer, pack, [rows.map((row) => ({ form: row[column] }))]);
      return (index) =>
        (words[index].candidates ?? []).some(({ lemma, upos = '', guessed }) => {
          const isAlike = EAGLES_CATEGORIES[rows[index][2][0]]?.includes(upos);
          return (mayGuess || !guessed) && isAlike && lemma === rows[index][1];
        });
    };
    const isAnalysed = await finds(0, false);
    const own = [...rows.keys()].filter(await finds(1, false));
    const ownVerbs = own.filter((index) => rows[index][2].startsWith('V'));
    const all = percent([...rows.keys()], await finds(0, true));
    printRow(name, all, percent(own, isAnalysed), percent(ownVerbs, isAnalysed));
  }
}

export async function run(parameters: string[]): Promise<void> {
  const tables = Object.entries({
    lemmas,
    verbs,
    analyzer: analyzerOnTreebank,
    lexica: analyzerOnLexica,
  });
  const asked = tables.filter(([name]) => parameters.includes(name));
  for (const [, print] of asked.length > 0 ? asked : tables) {
    await print(parameters.includes('dev') ? 'dev' : 'test');
  }
}
