import type { Options } from '@ebro/standard';
import { LANGUAGES } from '../data.ts';
import type { Task } from './library.ts';
import type { Sample } from './samples.ts';
import type { Feature } from './table.ts';

export type Tagger = 'neural' | 'hmm' | 'brill';

export const ONE_WORKER = ['--workers', '1'];

/** A command that annotates raw text, a document a line, and the library's way to the same. */
export function fromText(
  name: string,
  lang: string,
  command: readonly string[],
  { options, model }: { options?: Options; model?: string } = {},
): Required<Feature> {
  const packs = lang === 'auto' ? LANGUAGES : [lang];
  const flags = ['--from', 'lines', '--lang', lang, ...(model ? ['--model', model] : [])];
  return {
    name,
    library: (sample) => ({ kind: 'analyze', file: sample.file('lines'), packs, options, model }),
    command: (sample) => [...command, sample.file('lines'), ...flags, ...ONE_WORKER],
  };
}

export function analysisIn(lang: string): Required<Feature> {
  return fromText(lang, lang, ['analyze', '--to', 'conllu']);
}

export function taggerOnText(tagger: Tagger): Required<Feature> {
  const options: Options = { tagger, layers: ['upos', 'feats', 'lemma'] };
  const command = ['tag', '--tagger', tagger, '--to', 'conllu'];
  return fromText(`${tagger}, raw text to lemmas`, 'es', command, { options });
}

export function taggerOnWords(tagger: Tagger, sample: Sample): Task {
  const options: Options = { tagger, given: ['tokens', 'words'], layers: ['upos', 'feats'] };
  return { kind: 'tag', file: sample.file('words'), packs: ['es'], options };
}
