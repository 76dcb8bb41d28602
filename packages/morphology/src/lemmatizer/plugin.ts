import {
  definePlugin,
  lineage,
  locateAll,
  memoizeWords,
  readPackFiles,
  requireModel,
  type LoadContext,
  type Pack,
  type Trainer,
  type Word,
} from '@ebro/core';
import * as z from 'zod';
import { parseLemmaLists } from './lemma-list.ts';
import {
  familiarity,
  LEMMATIZER_VERSION,
  openLemmatizer,
  type Lemmatizer,
  type LemmatizerConfig,
} from './lemmatize.ts';
import { createWordLemmatizer } from './word-lemmatizer.ts';

const NAME = 'lemmatizer';
const MODEL_FILE = `${NAME}.safetensors`;

interface Language {
  id: string | undefined;
  lemmaOf: (word: Word) => string;
  model: Lemmatizer;
}

/** The pack itself if it has a model, or else the nearest one along each line of ancestors. */
function lenders(pack: Pack): Pack[] {
  return pack.files.includes(MODEL_FILE) ? [pack] : (pack.extends ?? []).flatMap(lenders);
}

async function loadLanguages(context: LoadContext<unknown>): Promise<Language[]> {
  const lists = await readPackFiles(context, 'lemmas.tsv');
  const borrows = !context.model && locateAll(context.pack, MODEL_FILE).length > 1;
  const packs = borrows && context.pack ? [...new Set(lenders(context.pack))] : [context.pack];
  const owners = packs.map((pack) => (pack ? lineage(pack) : []));
  return Promise.all(
    packs.map(async (pack, index) => {
      // A lender's list is for its own language, and the borrower's is for all.
      const applies = (file: { pack: Pack }): boolean =>
        owners[index].includes(file.pack) || !owners.flat().includes(file.pack);
      const list = parseLemmaLists(lists.filter(applies));
      const source = { ...context, pack };
      const model = openLemmatizer(
        await requireModel<LemmatizerConfig>(source, NAME, LEMMATIZER_VERSION),
      );
      return {
        id: pack?.id,
        lemmaOf: createWordLemmatizer(model, list),
        model,
      };
    }),
  );
}

/** A word goes to the model of its `lang`, or else to the one that knows most of its sentence. */
function mixedLemmatizer(languages: readonly Language[]): (words: readonly Word[]) => void {
  const byId = new Map(languages.map((language) => [language.id, language]));
  const models = languages.map(({ model }) => model);
  const votesOf = memoizeWords((form) => familiarity(models, form));
  const prevailingIn = (words: readonly Word[]): Language => {
    const totals = new Float64Array(languages.length);
    for (const { form } of words) {
      const votes = votesOf(form);
      for (let i = 0; i < totals.length; i++) totals[i] += votes[i];
    }
    return languages[totals.indexOf(Math.max(...totals))];
  };
  return (words) => {
    let prevailing: Language | undefined;
    for (const word of words) {
      const own = word.lang === undefined ? undefined : byId.get(word.lang);
      word.lemma = (own ?? (prevailing ??= prevailingIn(words))).lemmaOf(word);
    }
  };
}

function singleLemmatizer({ lemmaOf }: Language): (words: readonly Word[]) => void {
  return (words) => {
    for (const word of words) word.lemma = lemmaOf(word);
  };
}

const trainer: Trainer<{ passes: number }> = {
  options: z.strictObject({ passes: z.int().min(1).max(100).default(6) }),
  train: async (job) => (await import('./train.ts')).trainLemmatizer(job),
};

export const lemmatizer = definePlugin({
  name: NAME,
  requires: ['words', 'upos'],
  provides: ['lemma'],
  trainer,
  async load(context) {
    const languages = await loadLanguages(context);
    const annotate =
      languages.length === 1 ? singleLemmatizer(languages[0]) : mixedLemmatizer(languages);
    return {
      process(passages) {
        for (const { sentences } of passages) for (const { words } of sentences) annotate(words);
      },
    };
  },
});
