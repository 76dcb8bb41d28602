// Turns a treebank back into raw text: once as it was printed, and again as people type.
import { pick, stripAccents, type Document, type Random, type Sentence } from '@ebro/core';
import { wordsByToken } from './vocabulary.ts';

/** Raw text with its right answers, by offset. */
export interface Sample {
  text: string;
  sentenceStarts: Set<number>;
  /** Each token's words, as keys joined by spaces. */
  words: Map<number, string>;
}

/** A way of typing. The chances are for each sentence, and `wraps` for each space. */
interface Habit {
  spell?: (form: string) => string;
  lowerStarts?: number;
  missingSpaces?: number;
  lineEnds?: number;
  wraps?: number;
}

const HABITS: readonly Habit[] = [
  { spell: (form) => form.toLowerCase(), missingSpaces: 0.1 },
  { spell: (form) => form.toUpperCase(), missingSpaces: 0.1 },
  { spell: stripAccents, lowerStarts: 0.4, missingSpaces: 0.2 },
  { lineEnds: 0.3, wraps: 0.12 },
  { lineEnds: 1 },
];
const MAX_TYPED_SENTENCES = 6;
/** How often a sentence that ends its line goes without its stop, as in a list or a chat. */
const STOPLESS_LINES = 0.5;

function opensParagraph({ comments = [] }: Sentence): boolean {
  return comments.some((comment) => /^#\s*new(?:par|doc)\b/.test(comment));
}

function separator(sentence: Sentence, habit: Habit, random: Random): string {
  if (random() < (habit.lineEnds ?? 0)) return '\n';
  const stopped = /\p{L}{2}[.!?]$/u.test(sentence.text);
  return stopped && random() < (habit.missingSpaces ?? 0) ? '' : ' ';
}

function render(sentences: readonly Sentence[], habit: Habit, random: Random): Sample {
  const sample: Sample = { text: '', sentenceStarts: new Set(), words: new Map() };
  for (const sentence of sentences) {
    if (opensParagraph(sentence)) sample.text += '\n\n';
    sample.sentenceStarts.add(sample.text.length);
    const after = separator(sentence, habit, random);
    const dropsStop = after === '\n' && random() < STOPLESS_LINES;
    const lowerStart = random() < (habit.lowerStarts ?? 0);
    const words = wordsByToken(sentence);
    sentence.tokens.forEach(({ form, spaceAfter }, index, { length }) => {
      const isLast = index === length - 1;
      if (isLast && dropsStop && form === '.') return;
      const typed = lowerStart && index === 0 ? form.toLowerCase() : form;
      sample.words.set(sample.text.length, words[index]);
      sample.text += habit.spell?.(typed) ?? typed;
      if (spaceAfter && !isLast) sample.text += random() < (habit.wraps ?? 0) ? '\n' : ' ';
    });
    sample.text += after;
  }
  return sample;
}

export function* samplesOf(documents: readonly Document[], random: Random): Generator<Sample> {
  for (const { sentences } of documents) {
    yield render(sentences, {}, random);
    for (let from = 0, to = 0; from < sentences.length; from = to) {
      to += 1 + Math.floor(random() * MAX_TYPED_SENTENCES);
      yield render(sentences.slice(from, to), pick(HABITS, random), random);
    }
  }
}
