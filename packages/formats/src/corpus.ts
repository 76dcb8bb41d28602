import type { Document, Layer, Sentence, Word } from '@ebro/core';

/** A sentence of an annotated corpus, placed in its document. */
export interface Entry {
  sentence: Sentence;
  documentId: string;
  /** What parts it from the sentence before. It is empty for a document's first, and only then. */
  gap: string;
}

/** Reads an annotated corpus a line at a time. */
export interface CorpusParser {
  /** The sentence that this line completes. A blank line always completes the pending one. */
  push(line: string, number: number): Entry | undefined;
}

/** Rebuilds the text of documents that come as tokens, and the offsets into it. */
export class Layout {
  #documentId = '1';
  #documents = 0;
  #length = 0;

  startDocument(id?: string): void {
    this.#documents++;
    this.#documentId = id ?? String(this.#documents);
    this.#length = 0;
  }

  place(sentence: Sentence, startsParagraph = false): Entry {
    if (this.#documents === 0) this.startDocument();
    const gap = this.#length === 0 ? '' : startsParagraph ? '\n\n' : ' ';
    const start = this.#length + gap.length;
    const parts: string[] = [];
    let at = start;
    for (const token of sentence.tokens) {
      token.start = at;
      token.end = at + token.form.length;
      at = token.end + Number(token.spaceAfter);
      this.#length = token.end;
      parts.push(token.form, token.spaceAfter ? ' ' : '');
    }
    parts.pop();
    sentence.text = parts.join('');
    sentence.start = start;
    sentence.end = this.#length;
    return { sentence, documentId: this.#documentId, gap };
  }
}

export function emptySentence(): Sentence {
  return { text: '', start: 0, end: 0, tokens: [], words: [] };
}

export const LINE_BREAK = /\r\n?|\n/;

/** Runs a parser over a whole text. */
export function parseCorpus(text: string, parser: CorpusParser): Document[] {
  const documents: Document[] = [];
  [...text.replace(/^\uFEFF/, '').split(LINE_BREAK), ''].forEach((line, index) => {
    const entry = parser.push(line, index + 1);
    if (!entry) return;
    if (!entry.gap) documents.push({ id: entry.documentId, text: '', sentences: [] });
    const document = documents[documents.length - 1];
    document.text += entry.gap + entry.sentence.text;
    document.sentences.push(entry.sentence);
  });
  return documents;
}

/** Whether every word has a relation and a chain of heads that ends at the root. */
function hasTree({ words }: Sentence): boolean {
  const walkOf = new Array<number>(words.length).fill(-1);
  return words.every(({ head, deprel }, walk) => {
    let at = walk;
    for (; at >= 0 && walkOf[at] < 0; at = (words[at].head ?? 0) - 1) walkOf[at] = walk;
    return head !== undefined && deprel !== undefined && (at < 0 || walkOf[at] !== walk);
  });
}

/**
 * The layers that sentences read from a corpus have. Tags, lemmas and trees count when no word
 * lacks them; the layers that many words rightly lack count when any word has them.
 */
export function layersOf(sentences: readonly Sentence[]): Layer[] {
  const every = (test: (word: Word) => boolean): boolean =>
    sentences.every(({ words }) => words.every(test));
  const some = (test: (word: Word) => boolean): boolean => !every((word) => !test(word));
  const present: [Layer, boolean][] = [
    ['tokens', true],
    ['words', true],
    ['upos', every((word) => word.upos !== undefined)],
    ['xpos', some((word) => word.xpos !== undefined)],
    ['feats', some((word) => word.feats !== undefined)],
    // The later parts of a wrongly split word have no lemma in Universal Dependencies.
    ['lemma', every((word) => word.lemma !== undefined || word.deprel === 'goeswith')],
    ['wordLang', some((word) => word.lang !== undefined)],
    ['tree', sentences.every(hasTree)],
  ];
  return present.filter(([, has]) => has).map(([layer]) => layer);
}
