import type { Change, Sentence } from '@ebro/core';

const LINE_BREAKS = /[\t-\r\u0085\u2028\u2029]+/g;
/** Control characters, and the marks that reverse the text after them. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const PLAIN = /^[ -~\u00a0-\u2027]*$/;
const MARKUP = /[&<>"']/g;
const ENTITIES = new Map([
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['"', '&quot;'],
]);

/** One line that a terminal shows and never obeys: an escape character becomes `\u001b`. */
export function printable(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(LINE_BREAKS, ' ')
    .replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Safe as the text of an element or as a quoted attribute, in HTML and in SVG. */
export function escapeHtml(text: string): string {
  return printable(text).replace(MARKUP, (mark) => ENTITIES.get(mark) ?? '&#39;');
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const splitsPair = (text.codePointAt(length - 2) ?? 0) > 0xffff;
  return `${text.slice(0, length - 1 - Number(splitsPair)).trimEnd()}…`;
}

/** With a sign and two decimals: `+1.50`, `−0.25`, `0.00`. */
export function signed(value: number): string {
  const size = Math.abs(value).toFixed(2);
  return size === '0.00' ? size : (value > 0 ? '+' : '−') + size;
}

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export type Tone = 'positive' | 'negative' | 'neutral';

export function toneOf(value: number): Tone {
  return value > 0 ? 'positive' : value < 0 ? 'negative' : 'neutral';
}

/** A classifier's own labels, such as stars, take the colour of their score. */
export function toneOfLabel(label: string, score: number): Tone {
  return label === 'positive' || label === 'negative' || label === 'neutral'
    ? label
    : toneOf(score);
}

const QUOTED_WORDS = 10;

/** The words at `indices`, with an ellipsis for each gap and for the middle of a long run. */
export function quoteWords({ words }: Sentence, indices: readonly number[]): string {
  const sorted = indices.toSorted((a, b) => a - b);
  const kept = sorted.toSpliced(QUOTED_WORDS / 2, Math.max(0, sorted.length - QUOTED_WORDS));
  return kept
    .map((index, at) => (at > 0 && kept[at - 1] < index - 1 ? '… ' : '') + words[index].form)
    .join(' ');
}

/** Whether a rule acted on nothing but its trigger, as a weight on negative words does. */
export function isOwnTrigger(sentence: Sentence, { text, trigger, scope }: Change): boolean {
  return scope.includes(trigger) && (scope.length === 1 || quoteWords(sentence, scope) === text);
}
