import {
  definePlugin,
  EbroError,
  lineage,
  memoize,
  readPackFiles,
  readTextFile,
  type Pack,
  type Resources,
  type Sentence,
} from '@ebro/core';
import * as z from 'zod';
import { MAX_SCORE, type Lexicon } from './lexicon.ts';
import { mergeLexica, overlay } from './merge.ts';
import { parseLexicon } from './readers/lexicon.ts';
import { normalizeTerm } from './spelling.ts';
import { createFinder, type PolarityFinder } from './finder.ts';

const EMPTY: Lexicon = { entries: [], affixes: [] };

const entrySchema = z.strictObject({
  term: z.string().min(1).transform(normalizeTerm),
  score: z.number().min(-MAX_SCORE).max(MAX_SCORE),
  upos: z.string().optional(),
});

const optionsSchema = z.strictObject({
  files: z.union([z.string().transform((file) => [file]), z.array(z.string())]).default([]),
  entries: z.array(entrySchema).default([]),
  only: z.boolean().default(false),
});

interface PackLexica {
  /** What the pack's own file says. */
  own: Lexicon;
  /** Its own entries over the mean of its parents' lexica. */
  whole: Lexicon;
}

async function readLineage(resources: Resources): Promise<Map<Pack | undefined, PackLexica>> {
  const files = await readPackFiles(resources, 'polarity.tsv');
  const lexica = new Map<Pack | undefined, PackLexica>();
  for (const pack of resources.pack ? lineage(resources.pack) : []) {
    const file = files.find((candidate) => candidate.pack === pack);
    const own = file?.text.trim() ? await parseLexicon(file, { format: 'table' }) : EMPTY;
    const parents = (pack.extends ?? []).map((parent) => lexica.get(parent)?.whole ?? EMPTY);
    lexica.set(pack, { own, whole: overlay(mergeLexica(parents), own) });
  }
  return lexica;
}

/** A pack's polarity lexicon, with all that it inherits. */
export async function readPackLexicon(resources: Resources): Promise<Lexicon> {
  return (await readLineage(resources)).get(resources.pack)?.whole ?? EMPTY;
}

function annotate(sentence: Sentence, finderFor: (lang?: string) => PolarityFinder): void {
  const { words } = sentence;
  let next = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    word.polarity = index < next ? undefined : finderFor(word.lang)(sentence, index);
    if (word.polarity) next = index + word.polarity.length;
  }
}

/** Marks the words and phrases that the pack's lexicon, or the user's, gives a score. */
export const polarity = definePlugin({
  name: 'polarity',
  requires: ['words'],
  provides: ['polarity'],
  options: optionsSchema,
  async load({ host, pack, options: { files, entries, only } }) {
    const read = async (location: string | URL): Promise<Lexicon> =>
      parseLexicon(await readTextFile(host, location));
    const given = [...(await Promise.all(files.map(read))), { entries, affixes: [] }];
    if (only && files.length + entries.length === 0) {
      throw new EbroError('option', 'polarity.only is set with no lexicon', 'Give a lexicon file');
    }
    const emoji = only ? EMPTY : await read(new URL('../data/emoji.tsv', import.meta.url));
    const lexica = await readLineage({ host, pack: only ? undefined : pack });
    const { own = EMPTY, whole = EMPTY } = lexica.get(pack) ?? {};
    const finderOf = (...layers: Lexicon[]): PolarityFinder =>
      createFinder([emoji, whole, ...layers, ...given].reduce(overlay));

    const general = finderOf();
    const parents = new Map([...lexica].map(([other, lexicon]) => [other?.id, lexicon.whole]));
    parents.delete(pack?.id);
    const finderIn = memoize((lang) => {
      const parent = parents.get(lang);
      return parent ? finderOf(parent, own) : general;
    });
    const finderFor = (lang?: string): PolarityFinder => (lang ? finderIn(lang) : general);
    return {
      process(passages) {
        for (const { sentences } of passages) {
          for (const sentence of sentences) annotate(sentence, finderFor);
        }
      },
    };
  },
});
