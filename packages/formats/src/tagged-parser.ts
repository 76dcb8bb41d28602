import { createSentence, EbroError, type Document, type TextFile } from '@ebro/core';
import { Layout, LINE_BREAK, parseCorpus, type CorpusParser, type Entry } from './corpus.ts';
import { parseGalena } from './galena.ts';
import type { TagColumn, TaggedFormat } from './input.ts';
import { checkSentenceLines } from './limits.ts';
import { quote } from './messages.ts';
import { parseItems, type Item } from './tagged-items.ts';

const UNIVERSAL_TAGS = new Set(
  'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' '),
);

const FINAL_STOP = /^(?:=>\s*\*?\[")?(?:[.?!…]|\.\.\.)[/\t"]/;

function parseVertical(texts: readonly string[]): (Item | undefined)[] {
  const items = parseItems(texts, '/');
  return texts.map((text, index) => {
    if (!text.includes('\t')) return items[index];
    const [form, tag, lemma, ...more] = text.split('\t');
    return more.length === 0 && tag ? { form, tag, lemma: lemma || undefined } : undefined;
  });
}

interface Syntax {
  shape: string;
  wordALine: boolean;
  parse(texts: readonly string[]): (Item | undefined)[];
}

const SYNTAXES: Record<TaggedFormat, Syntax> = {
  brill: { shape: 'form/tag/lemma', wordALine: false, parse: (texts) => parseItems(texts, '/') },
  crater: { shape: 'form_tag_lemma', wordALine: false, parse: (texts) => parseItems(texts, '_') },
  vertical: { shape: 'form/tag/lemma', wordALine: true, parse: parseVertical },
  galena: {
    shape: '=> *["form", (tag), "lemma"]',
    wordALine: true,
    parse: (texts) => texts.map(parseGalena),
  },
};

export class TaggedParser implements CorpusParser {
  readonly #layout = new Layout();
  readonly #syntax: Syntax;
  /** A file of a word a line with no blank lines in its `head` ends sentences at final stops. */
  readonly #endsAtStops: boolean;
  #pending: string[] = [];

  constructor(
    private readonly file: string,
    format: TaggedFormat,
    head: readonly string[],
    private tagColumn?: TagColumn,
  ) {
    this.#syntax = SYNTAXES[format];
    this.#endsAtStops = !/\n[^\S\n]*\n/.test(head.join('\n').trim());
  }

  push(line: string, number: number): Entry | undefined {
    const content = line.trim();
    if (!this.#syntax.wordALine)
      return content ? this.#place(content.split(/[ \t]+/), () => number) : undefined;
    if (content) checkSentenceLines(this.#pending.push(content), this.file, number);
    const ends = !content || (this.#endsAtStops && FINAL_STOP.test(content));
    if (!ends || this.#pending.length === 0) return undefined;
    const first = number - this.#pending.length + (content ? 1 : 0);
    return this.#place(this.#pending.splice(0), (index) => first + index);
  }

  #place(texts: readonly string[], lineOf: (index: number) => number): Entry {
    const items = this.#syntax.parse(texts).map((item, index) => {
      if (item) return item;
      const reason = `${quote(texts[index])} does not read as ${this.#syntax.shape}`;
      const remedy = 'Give each word a tag, and put a backslash before a separator inside a word';
      throw new EbroError('format', reason, remedy, { file: this.file, line: lineOf(index) });
    });
    const column = (this.tagColumn ??= items.every(({ tag = '' }) => UNIVERSAL_TAGS.has(tag))
      ? 'upos'
      : 'xpos');
    const sentence = createSentence(items.map(({ form }) => form));
    sentence.words.forEach((word, index) => {
      word.form = word.form.normalize();
      word[column] = items[index].tag;
      word.lemma = items[index].lemma?.normalize();
    });
    return this.#layout.place(sentence);
  }
}

/** Tags go to `upos` if the first sentence's are all universal ones, and else to `xpos`. */
export function parseTagged(
  { name, text }: TextFile,
  format: TaggedFormat,
  tagColumn?: TagColumn,
): Document[] {
  return parseCorpus(text, new TaggedParser(name, format, text.split(LINE_BREAK), tagColumn));
}
