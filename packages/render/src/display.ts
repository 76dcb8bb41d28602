// Output for people, streamed: workers render passages, and one display puts them in order.
import type { Passage, Sentence, Sentiment } from '@ebro/core';
import { analysisHtml, opinionHtml, reasonsHtml, verdictHtml } from './html-views.ts';
import { PAGE_END, pageStart } from './html.ts';
import { Summary } from './summary.ts';
import { analysisText, opinionText, reasonsText, verdictText } from './terminal-views.ts';
import { paint, type TerminalOptions } from './terminal.ts';
import { escapeHtml, shorten } from './text.ts';

export const DISPLAY_FORMATS = ['table', 'html'] as const;

/** Plain JSON, so that it can be sent to a worker. */
export interface DisplaySpec extends TerminalOptions {
  format: (typeof DISPLAY_FORMATS)[number];
  content: 'annotation' | 'sentiment';
  explain?: boolean;
}

export interface DisplayPiece {
  passage: Passage;
  /** Whether the passage opens its document, and whether it closes it. */
  first: boolean;
  last: boolean;
  /** The columns of the document's row, as names and values. */
  fields?: readonly (readonly [string, string])[];
}

export interface DisplayResult {
  lang?: string;
  sentiment?: Sentiment;
}

/** Concatenate what the methods return. */
export interface Display {
  /** Before each input. */
  begin(input: { name: string }): string;
  /** `parts` are the renderer's; `result` comes with a document's last piece. */
  write(piece: DisplayPiece, parts: readonly string[], result?: DisplayResult): string;
  end(): string;
}

const EXCERPT_LENGTH = 76;
const FIELD_LENGTH = 60;

function explanationText(sentence: Sentence, alone: boolean, options: TerminalOptions): string {
  const tables = opinionText(sentence, options);
  const quoted = alone && sentence.text.length <= EXCERPT_LENGTH;
  return tables === '' || quoted ? tables : `  ${paint(sentence.text, options)}\n${tables}`;
}

/** Renders a processed passage, one string for each sentence. */
export function createRenderer(spec: DisplaySpec): (passage: Passage) => string[] {
  const { format, content, explain } = spec;
  return ({ sentences, offset }) => {
    if (format === 'html') {
      return sentences.map((one) =>
        content === 'sentiment' ? opinionHtml(one) : analysisHtml(one),
      );
    }
    const alone = content === 'sentiment' && offset === 0 && sentences.length === 1;
    return sentences.map(
      (sentence) =>
        (content === 'annotation' ? analysisText(sentence, spec) : '') +
        (explain ? explanationText(sentence, alone, spec) : ''),
    );
  };
}

function terminalDisplay(spec: DisplaySpec): Display {
  let excerpt = '';
  let explained = false;
  return {
    begin: () => '',
    write({ passage, first, last }, parts, { sentiment } = {}) {
      const body = parts.join('');
      if (first) excerpt = paint(shorten(passage.text.trim(), EXCERPT_LENGTH), spec);
      explained = body !== '' || (explained && !first);
      if (!last) return body;
      const verdict = verdictText(sentiment, spec);
      if (spec.content === 'annotation')
        return sentiment ? `${body}${verdict.trimEnd()}\n\n` : body;
      const line = `${`${verdict}  ${excerpt}`.trimEnd()}\n`;
      if (!spec.explain) return line;
      if (!explained) return `${line}\n${sentiment ? reasonsText(sentiment.why ?? [], spec) : ''}`;
      return first ? `${line}\n${body}` : `${body}${line}\n`;
    },
    end: () => '',
  };
}

function fieldsHtml({ fields = [], passage }: DisplayPiece): string {
  const shown = fields
    .filter(([, value]) => value.trim() !== '' && value.trim() !== passage.text.trim())
    .map(
      ([name, value]) =>
        `<span><i>${escapeHtml(name)}</i> ${escapeHtml(shorten(value, FIELD_LENGTH))}</span>`,
    );
  return shown.length > 0 ? `<p class="fields">${shown.join(' ')}</p>` : '';
}

function plainHtml({ passage: { text }, first, last }: DisplayPiece): string {
  const empty = first && last && text.trim() === '';
  return empty ? '<p class="note">No text.</p>' : `<p>${escapeHtml(text)}</p>`;
}

/** A verdict and the summary are known last; the style sheet shows them first. */
function pageDisplay({ content }: DisplaySpec): Display {
  const summary = new Summary();
  let opening = pageStart(content === 'sentiment' ? 'Sentiment' : 'Analysis');
  let marked = false;
  const open = (html: string): string => {
    const page = opening + html;
    opening = '';
    return page;
  };
  return {
    begin: ({ name }) => open(`<h2>${escapeHtml(name)}</h2>\n`),
    write(piece, parts, { sentiment, lang = sentiment?.lang } = {}) {
      const { passage, first, last } = piece;
      const text = parts.length > 0 ? parts.join('') : plainHtml(piece);
      marked = text.includes('<mark') || (marked && !first);
      const body = open(first ? `<article class="card">${fieldsHtml(piece)}${text}` : text);
      if (!last) return body;
      summary.add(lang, sentiment);
      const reasons = marked ? '' : reasonsHtml(sentiment?.why ?? []);
      const place = escapeHtml([passage.documentId, lang].filter(Boolean).join(' · '));
      const header = `<header>${sentiment ? verdictHtml(sentiment) : ''}<span class="place">${place}</span></header>`;
      return `${body}${reasons}${header}</article>\n`;
    },
    end: () => open(summary.html() + PAGE_END),
  };
}

export function createDisplay(spec: DisplaySpec): Display {
  return spec.format === 'html' ? pageDisplay(spec) : terminalDisplay(spec);
}
