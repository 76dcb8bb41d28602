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

/**
 * A word goes to the model of its `lang`, or else to that of most words in its sentence. Where no
 * word has a language, the sentence goes to the model that knows most of it.
 */
function mixedLemmatizer(languages: readonly Language[]): (words: readonly Word[]) => void {
  const ids = languages.map(({ id }) => id);
  const models = languages.map(({ model }) => model);
  const votesOf = memoizeWords((form) => familiarity(models, form));
  const ownOf = ({ lang }: Word): number => (lang === undefined ? -1 : ids.indexOf(lang));
  const totals = new Float64Array(languages.length);
  return (words) => {
    const owners = words.map(ownOf);
    totals.fill(0);
    for (const owner of owners) if (owner >= 0) totals[owner]++;
    if (owners.every((owner) => owner < 0)) {
      for (const { form } of words) {
        const votes = votesOf(form);
        for (let i = 0; i < totals.length; i++) totals[i] += votes[i];
      }
    }
    const prevailing = totals.indexOf(Math.max(...totals));
    for (let i = 0; i < words.length; i++) {
      words[i].lemma = languages[owners[i] < 0 ? prevailing : owners[i]].lemmaOf(words[i]);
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
