// The Iberian and Spanish-English packs borrow these models and have none of their own.
import { train } from '@ebro/core';
import { host } from '@ebro/core/host';
import { generateForms, lemmatizer } from '@ebro/morphology';
import { LANGUAGES, readTreebank, TREEBANKS } from '../data.ts';
import { readForms } from '../forms.ts';
import { packNamed, ship } from '../packs.ts';

export async function run(parameters: string[]): Promise<void> {
  const asked = parameters.map((id) => packNamed(id).id);
  for (const language of LANGUAGES.filter((id) => asked.length === 0 || asked.includes(id))) {
    const pack = packNamed(language);
    // The analyser's knowledge reaches the default pipeline here, at no cost when it runs.
    const generated = pack.files.includes('morphology.yaml')
      ? await generateForms({ host, pack })
      : [];
    const forms = [...generated, ...readForms(language, 'train')];
    const [trainSet, dev] = [readTreebank(language, 'train'), readTreebank(language, 'dev')];
    const model = await train(lemmatizer, { train: trainSet, dev, forms, pack });
    ship(pack, model, TREEBANKS[language] + (forms.length > 0 ? ' and a full-form lexicon' : ''));
  }
}
