// The figures that Ebro holds itself to, all in Spanish.
import { analysisIn, ONE_WORKER, taggerOnText, taggerOnWords } from './features.ts';
import { timeSpacy } from './peers.ts';
import { EBRO } from './runner.ts';
import { paragraphsOf } from './samples.ts';
import { figure, printHeading, printRow, rateOf, type Bench } from './table.ts';

const ANALYZE = ['analyze', '--lang', 'es', '--to', 'conllu'];
const WARM_SENTENCES = 500;
const MEGABYTES = [10, 100];

function print(measure: string, value: number | undefined, unit: string, target = ''): void {
  if (value !== undefined) printRow(measure, figure(value, unit), target);
}

async function printAnalysis(bench: Bench): Promise<void> {
  const { runner, samples, scale } = bench;
  const text = await samples.text('es', scale);
  const command = [...ANALYZE, text.file('text')];
  const one = runner.command(...command, ...ONE_WORKER);
  const rate = rateOf(text, one);
  const spacy = await timeSpacy(bench, 'spacy');
  print(`\`ebro analyze\`, a document of ${figure(text.words)} words`, rate, ' words/s');
  print('Its peak memory', one.megabytes, ' MB', '≤ 200 MB');
  print('spaCy, no entities', spacy.rate, ' words/s');
  print("spaCy's peak memory", spacy.megabytes, ' MB');
  print('`ebro analyze` against spaCy', spacy.rate && rate / spacy.rate, '×', '≥ 10×');

  const sentences = text.texts.join('\n').replace(/(?<=\p{Ll}{4}\.) (?=\p{Lu})/gu, '\n');
  const lines = [runner.write('short.lines', sentences), '--from', 'lines'];
  const short = runner.command(...ANALYZE, ...lines, ...ONE_WORKER);
  print('The same text as short documents', one.seconds / short.seconds, '×', '≥ 0.75×');
  const reviews = await samples.reviews('es');
  const apart = runner.median([...EBRO, ...analysisIn('es').command(reviews)]);
  const joined = runner.write('reviews.txt', reviews.texts.join(' '));
  const together = runner.median([...EBRO, ...ANALYZE, joined, ...ONE_WORKER]);
  const count = figure(reviews.texts.length);
  print(`${count} reviews, starting included`, rateOf(reviews, apart), ' words/s');
  print('Against the same words as one document', together.seconds / apart.seconds, '×', '≥ 0.75×');

  // Processor time says nothing of what a second worker gains.
  if (runner.clock === 'cpu') return;
  const two = runner.time([...EBRO, ...command, '--workers', '2'], { pinned: false });
  print('Two workers against one', one.seconds / two.seconds, '×', '≥ 1.8×');
  print('Their peak memory', two.megabytes, ' MB');
}

async function printTagging(bench: Bench): Promise<void> {
  const { runner, samples, scale } = bench;
  const text = await samples.text('es', scale);
  const rate = rateOf(text, runner.command(...taggerOnText('hmm').command(text)));
  const spacy = await timeSpacy(bench, 'spacy-tags');
  print('`ebro tag --tagger hmm`', rate, ' words/s');
  print('spaCy, no entities and no parser', spacy.rate, ' words/s');
  print('`ebro tag --tagger hmm` against it', spacy.rate && rate / spacy.rate, '×', '≥ 40×');
  for (const [tagger, target] of [
    ['hmm', 1_000_000],
    ['brill', 500_000],
  ] as const) {
    const onWords = rateOf(text, runner.library(taggerOnWords(tagger, text)));
    print(`\`${tagger}\` on split words, library`, onWords, ' words/s', `≥ ${figure(target)}`);
  }
}

async function printLatency({ runner, samples }: Bench): Promise<void> {
  const sentences = await samples.sentences('es', WARM_SENTENCES);
  const [text] = sentences.texts;
  const script = `import es from '@ebro/lang-es'; import { load } from '@ebro/standard';
    (await load(es)).analyze(process.argv[1]);`;
  const starts = {
    command: [...EBRO, ...ANALYZE, '--text', text],
    library: [process.execPath, '--input-type=module', '--eval', script, text],
  };
  for (const [name, command] of Object.entries(starts)) {
    print(`A sentence from a cold start, ${name}`, runner.median(command).seconds, ' s', '≤ 0.3 s');
  }
  const warm = runner.library({ kind: 'latency', file: sentences.file('lines'), packs: ['es'] });
  print('A new sentence once loaded, median', 1000 * warm.seconds, ' ms', '≤ 2 ms');
}

export async function targets(bench: Bench): Promise<void> {
  printHeading('Targets', ['Measure'], ['Figure', 'Target']);
  await printAnalysis(bench);
  await printTagging(bench);
  await printLatency(bench);
}

/** The raw text is 14 MB, so the larger file goes through it several times. */
export function large({ runner, scale }: Bench): void {
  const paragraphs = paragraphsOf('es');
  const fileOf = (megabytes: number): string => {
    const chosen: string[] = [];
    for (let bytes = 0; bytes < megabytes * 1e6;) {
      const line = `${paragraphs[chosen.length % paragraphs.length]}\n`;
      chosen.push(line);
      bytes += Buffer.byteLength(line);
    }
    return runner.write(`${megabytes}.txt`, chosen.join(''));
  };
  const sizes = MEGABYTES.map((megabytes) => megabytes * scale);
  const files = sizes.map(fileOf);
  const columns = sizes.flatMap((size) => [`${figure(size)} MB, s`, 'Peak MB']);
  printHeading('Large files through `ebro analyze`', ['Read as'], [...columns, 'Times as long']);
  const ways = {
    lines: ['lines', 1],
    'one document': ['text', 1],
    'one document, two workers': ['text', 2],
  } as const;
  for (const [name, [format, workers]] of Object.entries(ways)) {
    if (workers > 1 && runner.clock === 'cpu') continue;
    const flags = ['--from', format, '--workers', String(workers)];
    const runs = files.map((file) =>
      runner.time([...EBRO, ...ANALYZE, file, ...flags], { pinned: workers === 1 }),
    );
    const figures = runs.flatMap(({ seconds, megabytes }) => [figure(seconds), figure(megabytes)]);
    printRow(name, ...figures, figure(runs[1].seconds / runs[0].seconds));
  }
}
