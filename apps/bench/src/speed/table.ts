import type { Task } from './library.ts';
import type { Runner, Timing } from './runner.ts';
import type { Sample, Samples, Sizes } from './samples.ts';

export interface Bench {
  runner: Runner;
  samples: Samples;
  /** The share of its full size that the group runs at. */
  scale: number;
}

export type Group = (bench: Bench) => Promise<void> | void;

/** Something to time on any sample, by each way that there is to it. */
export interface Feature {
  name: string;
  library?: (sample: Sample) => Task;
  command?: (sample: Sample) => string[];
}

const SENTENCE_REPEATS = 101;
const FIGURES = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Nothing for what was not measured. NaN is a run that failed. */
export function figure(value: number | undefined, unit = ''): string {
  if (value === undefined) return '';
  return Number.isNaN(value) ? 'failed' : FIGURES.format(value) + unit;
}

export function rateOf({ words }: { words: number }, { seconds }: Timing): number {
  return words / seconds;
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeading(title: string, labels: string[], figures: string[]): void {
  console.log(`\n### ${title}\n`);
  printRow(...labels, ...figures);
  printRow(...labels.map(() => '---'), ...figures.map(() => '---:'));
}

/** `peer` names what the last column compares with. */
export function printFeatureHeading(title: string, peer?: string): void {
  const sizes = ['A sentence, ms', 'Reviews, words/s', 'Text, words/s', 'Its words', 'Peak MB'];
  printHeading(title, ['Feature', 'Through'], [...sizes, ...(peer ? [`× ${peer}`] : [])]);
}

/** The library's sentence is a warm median, and the command's a cold start. */
export function printFeature(
  runner: Runner,
  { name, library, command }: Feature,
  sizes: Sizes,
  peerRate?: number,
): void {
  const [sentence, reviews, text] = sizes;
  const print = (through: string, time: (sample: Sample) => Timing): void => {
    const [one, short, long] = sizes.map(time);
    const rate = rateOf(text, long);
    const figures = [1000 * one.seconds, rateOf(reviews, short), rate, text.words, long.megabytes];
    if (peerRate !== undefined) figures.push(rate / peerRate);
    printRow(name, through, ...figures.map((value) => figure(value)));
  };
  if (library) {
    print('library', (sample) =>
      runner.library({ ...library(sample), repeats: sample === sentence ? SENTENCE_REPEATS : 1 }),
    );
  }
  if (command) print('command', (sample) => runner.command(...command(sample)));
}
