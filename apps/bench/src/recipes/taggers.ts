// `recipes/taggers [LANGUAGE…]` trains the packs' HMM and Brill taggers.
import { train } from '@ebro/core';
import { brill } from '@ebro/tagger-brill';
import { hmm } from '@ebro/tagger-hmm';
import { LANGUAGES, readTreebank, TREEBANKS, type Language } from '../data.ts';
import { packNamed, ship } from '../packs.ts';

export async function run(names: string[]): Promise<void> {
  for (const language of names.length > 0 ? (names as Language[]) : LANGUAGES) {
    const data = { train: readTreebank(language, 'train'), dev: readTreebank(language, 'dev') };
    const pack = packNamed(language);
    ship(pack, await train(hmm, data), TREEBANKS[language]);
    // A small treebank cannot afford to ignore the rules that it supports only twice.
    const options = language === 'gl' || language === 'eu' ? { contextualScore: 2 } : {};
    ship(pack, await train(brill, { ...data, options }), TREEBANKS[language]);
  }
}
