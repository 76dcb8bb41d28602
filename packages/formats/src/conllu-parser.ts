import {
  createWord,
  EbroError,
  memoize,
  type Document,
  type Sentence,
  type TextFile,
} from '@ebro/core';
import { EMPTY_RANGE_COLUMNS, miscValue, type RangeToken } from './conllu-misc.ts';
import { emptySentence, Layout, parseCorpus, type CorpusParser, type Entry } from './corpus.ts';
import { checkSentenceLines } from './limits.ts';
import { quote } from './messages.ts';

const COLUMNS = 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC'.split(' ');
const NEW_DOCUMENT = /^#\s*newdoc(?:[ _]id\s*=(.*)|\s*)$/s;
const NEW_PARAGRAPH = /^#\s*newpar(?:\b|_id)/;
const RANGE = /^(\d+)-(\d+)$/;
const EMPTY_NODE = /^(\d+)\.\d+$/;
const WHOLE_NUMBER = /^\d+$/;

/** Text with no such character is in NFC. */
const MAY_COMPOSE = /[\u0300-\uffff]/;

/** One copy of each label, where a corpus would hold a million. */
const shared = memoize((label) => label);

/** As `split`, which takes twice as long on such short columns. */
function columnsOf(line: string): string[] {
  const columns: string[] = [];
  let start = 0;
  for (let tab = line.indexOf('\t'); tab >= 0; tab = line.indexOf('\t', start)) {
    columns.push(line.slice(start, tab));
    start = tab + 1;
  }
  columns.push(line.slice(start));
  return columns;
}

function label(column: string): string | undefined {
  return column === '_' ? undefined : shared(column);
}

function composed(text: string): string {
  return MAY_COMPOSE.test(text) ? text.normalize() : text;
}

function given(column: string): string | undefined {
  return column === '_' ? undefined : column;
}

function tokenOf(form: string, misc: string | undefined): RangeToken {
  return { form, start: 0, end: 0, spaceAfter: miscValue(misc, 'SpaceAfter') !== 'No' };
}

export class ConlluParser implements CorpusParser {
  readonly #layout = new Layout();
  #sentence = emptySentence();
  #comments: string[] = [];
  #wordLines: number[] = [];
  #lineCount = 0;
  #range = { lastWord: 0, line: 0 };
  #startsParagraph = false;
  /** After a fault, the rest of its sentence is passed over. */
  #skipping = false;

  constructor(private readonly file: string) {}

  push(line: string, number: number): Entry | undefined {
    const content = line.trim();
    if (content === '') return this.#finish();
    if (this.#skipping) return undefined;
    this.#skipping = true;
    checkSentenceLines(++this.#lineCount, this.file, number);
    if (content.startsWith('#')) this.#readComment(line.trimStart(), number);
    else this.#readColumns(columnsOf(content), number);
    this.#skipping = false;
    return undefined;
  }

  #fault(line: number, reason: string, remedy: string): EbroError {
    return new EbroError('format', reason, remedy, { file: this.file, line });
  }

  #readComment(comment: string, line: number): void {
    if (this.#sentence.tokens.length > 0) {
      throw this.#fault(line, 'a comment inside a sentence', 'Put a blank line before it');
    }
    const document = NEW_DOCUMENT.exec(comment);
    if (document) this.#layout.startDocument(document.at(1)?.trim() || undefined);
    this.#startsParagraph ||= NEW_PARAGRAPH.test(comment);
    this.#comments.push(comment);
  }

  #readColumns(columns: string[], line: number): void {
    if (columns.length !== COLUMNS.length) {
      const reason = `expected ${COLUMNS.length} columns of CoNLL-U and found ${columns.length}`;
      throw this.#fault(line, reason, 'Separate columns with tabs and write _ in empty ones');
    }
    const empty = columns.indexOf('');
    if (empty >= 0) throw this.#fault(line, `${COLUMNS[empty]} is empty`, 'Write _ for no value');
    const [id] = columns;
    const count = this.#sentence.words.length;
    if (id === String(count + 1)) this.#readWord(columns, line);
    else if (EMPTY_NODE.exec(id)?.[1] === String(count)) {
      (this.#sentence.emptyNodes ??= []).push(columns.join('\t'));
    } else if (RANGE.exec(id)?.[1] === String(count + 1)) this.#readRange(columns, line);
    else {
      const remedy = 'Number words from 1 and put a blank line after each sentence';
      throw this.#fault(line, `expected word ${count + 1} and found ID ${quote(id)}`, remedy);
    }
  }

  #readRange(columns: string[], line: number): void {
    const [first, lastWord] = columns[0].split('-').map(Number);
    if (lastWord <= first || first <= this.#range.lastWord) {
      const remedy = 'Give each range two or more words of its own';
      throw this.#fault(line, `the range ${quote(columns[0])} is not valid`, remedy);
    }
    const misc = given(columns[9]);
    const token = { ...tokenOf(columns[1], misc), misc };
    const middle = columns.slice(2, 9).join('\t');
    if (middle !== EMPTY_RANGE_COLUMNS) token.columns = middle;
    this.#sentence.tokens.push(token);
    this.#range = { lastWord, line };
  }

  #readWord(columns: string[], line: number): void {
    const [, form, lemma, upos, xpos, feats, head, deprel, deps] = columns;
    if (head !== '_' && !WHOLE_NUMBER.test(head)) {
      throw this.#fault(line, `HEAD is ${quote(head)}`, "Write a word's ID, 0 for the root, or _");
    }
    const { tokens, words } = this.#sentence;
    const misc = given(columns[9]);
    if (words.length >= this.#range.lastWord) tokens.push(tokenOf(form, misc));
    const word = createWord(composed(form), tokens.length - 1);
    if (lemma === form) word.lemma = word.form;
    else if (lemma !== '_') word.lemma = composed(lemma);
    word.upos = label(upos);
    word.xpos = label(xpos);
    word.feats = label(feats);
    word.head = head === '_' ? undefined : Number(head);
    word.deprel = label(deprel);
    word.lang = miscValue(misc, 'Lang');
    // Few words have these, and an unset field takes no room.
    if (deps !== '_') word.deps = deps;
    if (misc !== undefined) word.misc = misc;
    words.push(word);
    this.#wordLines.push(line);
  }

  #finish(): Entry | undefined {
    const sentence = this.#sentence;
    const skipped = this.#skipping;
    // Comments that stand alone belong to the next sentence.
    if (sentence.tokens.length === 0 && !skipped) return undefined;
    try {
      if (skipped) return undefined;
      this.#check(sentence);
      sentence.comments = this.#comments;
      return this.#layout.place(sentence, this.#startsParagraph);
    } finally {
      this.#sentence = emptySentence();
      this.#comments = [];
      this.#wordLines = [];
      this.#lineCount = 0;
      this.#range = { lastWord: 0, line: 0 };
      this.#startsParagraph = this.#skipping = false;
    }
  }

  #check({ words }: Sentence): void {
    if (this.#range.lastWord > words.length) {
      const reason = "the range goes past the sentence's last word";
      throw this.#fault(this.#range.line, reason, 'Add its words or shorten it');
    }
    const stray = words.findIndex(({ head = 0 }) => head > words.length);
    if (stray >= 0) {
      const reason = `HEAD is past the sentence's last word, ${words.length}`;
      throw this.#fault(this.#wordLines[stray], reason, 'Point it at a word of its sentence');
    }
  }
}

export function parseConllu({ name, text }: TextFile): Document[] {
  return parseCorpus(text, new ConlluParser(name));
}
