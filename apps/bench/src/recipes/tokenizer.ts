// Trains the tokenisers of the packs named, or of all. A pack that joins languages comes after them.
import { createPipeline, createRandom, sentencesOf, shuffled, train } from '@ebro/core';
import type { Document, FormEntry, Pack } from '@ebro/core';
import { tokenizer } from '@ebro/tokenizer';
import { languagesOf, scoreSegmentation } from '../accuracy/tokenizer.ts';
import { readLines, readTreebank, TREEBANKS, type Language } from '../data.ts';
import { readForms } from '../forms.ts';
import { packNamed, PACKS, ship } from '../packs.ts';

/** The languages whose pronouns fuse with the verb, so that stems have to be known. */
const WITH_STEMS: readonly string[] = ['es', 'gl'];
/** So that the large treebanks do not drown the small ones in a joint model. */
const JOINT_SENTENCES = 7000;
const JOINT_TEXTS = 14_000;
const SHORT_TEXT_LENGTH = 90;

/**
 * A language's part of a joint model: its treebank, and short raw sentences as its own tokeniser
 * cuts them, which teach the model to tell "no" from "em o" with little context.
 */
async function jointShare(language: Language): Promise<Document[]> {
  const sentences = sentencesOf(readTreebank(language, 'train')).slice(0, JOINT_SENTENCES);
  const own = await createPipeline([tokenizer], { pack: packNamed(language) });
  const lines = readLines(`raw/${language}.txt.gz`).filter((l) => l.length < SHORT_TEXT_LENGTH);
  const short = shuffled(lines, createRandom(language)).slice(0, JOINT_TEXTS - sentences.length);
  return [{ id: language, text: '', sentences }, ...short.map((line) => own.analyze(line))];
}

/** Forms are held out to test lemmas, on which the tokeniser has no bearing. */
function allForms(language: Language): FormEntry[] {
  return [...readForms(language, 'train'), ...readForms(language, 'held-out')];
}

async function trainPack(pack: Pack): Promise<void> {
  const languages = languagesOf(pack);
  const [language] = languages;
  const joint = languages.length > 1;
  const model = await train(tokenizer, {
    pack,
    train: joint
      ? (await Promise.all(languages.map(jointShare))).flat()
      : readTreebank(language, 'train'),
    forms: WITH_STEMS.includes(pack.id) ? allForms(language) : undefined,
    // In code-switched text the words nearby do not tell a word's language.
    options: pack.id === 'es-en' ? { reach: 0 } : {},
  });
  const pipeline = await createPipeline([{ plugin: tokenizer, model }], { pack });
  const dev = languages.flatMap((each) => readTreebank(each, 'dev'));
  const info = { ...model.info, scores: scoreSegmentation(pipeline, dev) };
  const sources = languages.map((each) => TREEBANKS[each]);
  if (joint) sources.push('raw text');
  if (WITH_STEMS.includes(pack.id)) sources.push('a full-form lexicon');
  ship(pack, { ...model, info }, sources.join(', '));
}

export async function run(ids: string[]): Promise<void> {
  for (const pack of ids.length > 0 ? ids.map(packNamed) : PACKS) await trainPack(pack);
}
