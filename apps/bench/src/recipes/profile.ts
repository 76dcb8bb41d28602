// Trains the language profiles of the packs named, or of all six.
import { train, type Document } from '@ebro/core';
import { profile } from '@ebro/language-id';
import { LANGUAGES, readCorpus, readData, readTreebank, TREEBANKS } from '../data.ts';
import { packNamed, ship } from '../packs.ts';

const GALICIAN_COPIES = 15;

export async function run(ids: string[]): Promise<void> {
  for (const language of LANGUAGES.filter((id) => ids.length === 0 || ids.includes(id))) {
    const raw: Document = { id: 'raw', text: readData(`raw/${language}.txt.gz`), sentences: [] };
    // The open Portuguese raw text is mostly old fiction, so it gets more news.
    const extra = language === 'pt' ? ['pt_porttinari'] : [];
    const treebank = readTreebank(language, 'train');
    // The Galician raw text is mostly parliamentary, so its small treebank of news counts more.
    const copies = language === 'gl' ? GALICIAN_COPIES : 1;
    const documents = [
      ...Array.from({ length: copies }, () => treebank).flat(),
      ...extra.flatMap((name) => readCorpus(`treebanks/${name}`, 'train')),
      raw,
    ];
    const pack = packNamed(language);
    const model = await train(profile, { pack, train: documents });
    ship(pack, model, [TREEBANKS[language], ...extra, 'raw text'].join(', '));
  }
}
