// The long texts are paragraphs drawn at random from `raw/`: Wikipedia, parliaments and the like,
// with no sentence repeated. No tagger, parser or sentiment rule was trained or chosen on them,
// though the language profiles and the Galician and Basque word vectors learned from them.
import { createRandom, shuffled } from '@ebro/core';
import type { InputFormat } from '@ebro/formats';
import { load } from '@ebro/standard';
import { readLabelled, readLines, type Language } from '../data.ts';
import { packNamed } from '../packs.ts';
import type { Runner } from './runner.ts';

const WORDS = 1_000_000;
const REVIEWS = 1000;
const PARAGRAPH_LINES = 10;
const SENTENCE_CHARACTERS = 120;

export const REVIEW_CORPORA: Record<Language, string> = {
  es: 'es_opener',
  ca: 'ca_multibooked',
  gl: 'gl_opener_mt',
  pt: 'pt_repro',
  eu: 'eu_multibooked',
  en: 'en_opener',
};

export interface Sample {
  texts: readonly string[];
  words: number;
  /** Its file in a format, or with a sentence's `words` on each line. Made when first asked for. */
  file(format: InputFormat | 'words'): string;
}

/** A sentence, the reviews and the long text. */
export type Sizes = readonly [Sample, Sample, Sample];

export function paragraphsOf(language: Language): string[] {
  const lines = readLines(`raw/${language}.txt.gz`);
  const paragraphs = Array.from({ length: Math.floor(lines.length / PARAGRAPH_LINES) }, (_, at) =>
    lines.slice(at * PARAGRAPH_LINES, (at + 1) * PARAGRAPH_LINES).join(' '),
  );
  return shuffled(paragraphs, createRandom(language));
}

export class Samples {
  readonly #made = new Map<string, Promise<Sample>>();

  constructor(
    private readonly runner: Runner,
    private readonly reviewScale: number,
  ) {}

  /** A million words times `scale`, or as many as the language has. */
  text(language: Language, scale: number): Promise<Sample> {
    const words = Math.ceil(WORDS * scale);
    return this.#sample(`text-${words}`, language, () => paragraphsOf(language), words);
  }

  reviews(language: Language): Promise<Sample> {
    return this.#sample('reviews', language, () =>
      (['train', 'dev'] as const)
        .flatMap((split) => readLabelled(REVIEW_CORPORA[language], split))
        .slice(0, Math.ceil(REVIEWS * Math.min(1, this.reviewScale)))
        .map(({ text }) => text.replace(/\s+/g, ' ')),
    );
  }

  /** Sentences of about twenty words. */
  sentences(language: Language, count: number): Promise<Sample> {
    return this.#sample(`sentences-${count}`, language, () =>
      readLines(`raw/${language}.txt.gz`)
        .filter(({ length }) => Math.abs(length - SENTENCE_CHARACTERS) < 10)
        .slice(0, count),
    );
  }

  sizes(language: Language, scale: number): Promise<Sizes> {
    return Promise.all([
      this.sentences(language, 1),
      this.reviews(language),
      this.text(language, scale),
    ]);
  }

  #sample(name: string, language: Language, read: () => string[], most?: number): Promise<Sample> {
    const stem = `${language}-${name}`;
    const sample = this.#made.get(stem) ?? this.#make(stem, language, read(), most);
    this.#made.set(stem, sample);
    return sample;
  }

  async #make(stem: string, language: Language, all: string[], most = Infinity): Promise<Sample> {
    const tokenizer = await load(packNamed(language), { layers: ['words'] });
    const texts: string[] = [];
    const split: string[] = [];
    let words = 0;
    for (const { text, sentences } of tokenizer.analyzeAll(all)) {
      texts.push(text);
      for (const sentence of sentences) {
        words += sentence.words.length;
        split.push(sentence.words.map(({ form }) => form.replace(/\s/g, '_')).join(' '));
      }
      if (words >= most) break;
    }
    const { runner } = this;
    const write = (format: string, lines: readonly string[], end = '\n'): string =>
      runner.write(`${stem}.${format}`, lines.map((line) => line + end).join(''));
    const make = (format: string, ...command: string[]): string => {
      runner.command(...command, '--to', format, '--out', runner.path(`${stem}.${format}`));
      return runner.path(`${stem}.${format}`);
    };
    const file: Sample['file'] = (format) => {
      if (format === 'text') return write(format, texts, '\n\n');
      if (format === 'lines') return write(format, texts);
      if (format === 'words') return write(format, split);
      if (format === 'jsonl') {
        return write(
          format,
          texts.map((text) => JSON.stringify({ text })),
        );
      }
      if (format === 'conllu') return make(format, 'analyze', file('jsonl'), '--lang', language);
      const isTable = ['csv', 'tsv', 'xlsx'].includes(format);
      return make(format, 'convert', file(isTable ? 'jsonl' : 'conllu'));
    };
    return { texts, words, file };
  }
}
