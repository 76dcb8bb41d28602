import { join } from 'node:path';
import { taggerOnWords } from './features.ts';
import { outputOf } from './runner.ts';
import { figure, printHeading, printRow, rateOf, type Bench } from './table.ts';
import { trainingCorpus } from './trainers.ts';

/** The peers' speeds hardly depend on how much they read, so they get a share of the text. */
const SPACY_SHARE = 0.05;
const NLTK_SHARE = 0.2;

/** The command that times a peer, if EBRO_PYTHON has its module. */
function peerWith(module: string): string[] | undefined {
  const python = process.env.EBRO_PYTHON;
  const finds = `import importlib.util; assert importlib.util.find_spec("${module}")`;
  if (!python || outputOf(python, '-c', finds) === undefined) return undefined;
  return [python, join(import.meta.dirname, 'peers.py')];
}

export async function timeSpacy(
  { runner, samples, scale }: Bench,
  name: 'spacy' | 'spacy-tags',
): Promise<{ rate?: number; megabytes?: number }> {
  const peer = peerWith('es_core_news_md');
  if (!peer) return {};
  const sample = await samples.text('es', scale * SPACY_SHARE);
  const timing = runner.parts([...peer, name, sample.file('lines')])(0);
  return { rate: rateOf(sample, timing), megabytes: timing.megabytes };
}

export async function nltk({ runner, samples, scale }: Bench): Promise<void> {
  const peer = peerWith('nltk');
  const corpus = trainingCorpus(runner, scale);
  const text = await samples.text('es', scale);
  const share = await samples.text('es', scale * NLTK_SHARE);
  printHeading(
    `Beside NLTK: learning UPOS from ${figure(corpus.sentences)} sentences, and tagging split words`,
    ['Tagger'],
    ['Training, s', "NLTK's", '×', 'Words/s', "NLTK's", '×'],
  );
  for (const [plugin, name] of [
    ['hmm', 'tnt'],
    ['brill', 'brill'],
  ] as const) {
    const options = { column: 'upos' };
    const { seconds } = runner.library({ kind: 'train', plugin, file: corpus.file, options });
    const rate = rateOf(text, runner.library(taggerOnWords(plugin, text)));
    const part = peer && runner.parts([...peer, name, share.file('words'), corpus.file]);
    const [theirSeconds, theirRate] = part ? [part(0).seconds, rateOf(share, part(1))] : [];
    const training = [seconds, theirSeconds, theirSeconds && theirSeconds / seconds];
    const tagging = [rate, theirRate, theirRate && rate / theirRate];
    printRow(plugin, ...[...training, ...tagging].map((value) => figure(value)));
  }
}
