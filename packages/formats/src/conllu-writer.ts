import { memoizeLabels, type Reading, type Sentence, type Span, type Word } from '@ebro/core';
import { EMPTY_RANGE_COLUMNS, withMisc, type RangeToken } from './conllu-misc.ts';
import { hasControls, oneLine } from './messages.ts';
import { rounded } from './output.ts';

/** Whole numbers with their tabs, so that a line is joined from few pieces. */
const CACHED_NUMBERS = 256;
const IDS = Array.from({ length: CACHED_NUMBERS }, (_, id) => `${id}\t`);

function idColumn(id: number): string {
  return id < CACHED_NUMBERS ? IDS[id] : `${id}\t`;
}

function column(value: string): string {
  return oneLine(value) || '_';
}

// Labels come from small inventories, so their columns are cached with the tabs around them.
const universalColumns = memoizeLabels((upos) =>
  memoizeLabels((feats) => ['', column(upos), '_', column(feats), ''].join('\t')),
);
const labelColumn = memoizeLabels((label) => `\t${column(label)}`);
const plainEnding = memoizeLabels((deprel) => [column(deprel), '_', '_\n'].join('\t'));

/** `|` parts MISC's items and `,` the members of a list, so neither may stand in a value. */
function escapeValue(value: string): string {
  return oneLine(value).replace(/[%|,]/g, encodeURIComponent);
}

function formatAlternative({ upos, xpos, feats, probability }: Reading): string {
  const tag = xpos ?? [upos, feats?.replaceAll('|', '+')].filter(Boolean).join('+');
  return escapeValue(tag) + (probability === undefined ? '' : `:${rounded(probability)}`);
}

/** Spans are marked on their first word; the values of several are listed in the same order. */
function withSpans(misc: string | undefined, spans: readonly Span[]): string | undefined {
  const list = (value: (span: Span) => string | undefined): string | undefined =>
    spans.some(value) ? spans.map((span) => escapeValue(value(span) ?? '_')).join() : undefined;
  const extents = list(({ kind, from, to }) => `${kind}:${from + 1}-${to}`);
  const lemmas = list((span) => span.lemma);
  const tags = list((span) => span.tag);
  return withMisc(withMisc(withMisc(misc, 'Span', extents), 'SpanLemma', lemmas), 'SpanTag', tags);
}

function spansByStart(spans: readonly Span[]): Map<number, Span[]> {
  const starts = new Map<number, Span[]>();
  for (const span of spans) starts.set(span.from, [...(starts.get(span.from) ?? []), span]);
  return starts;
}

function withSpacing(misc: string | undefined, spaceAfter: boolean): string | undefined {
  if (misc === undefined) return spaceAfter ? undefined : 'SpaceAfter=No';
  if (spaceAfter && !misc.includes('SpaceAfter=No')) return misc;
  return withMisc(misc, 'SpaceAfter', spaceAfter ? undefined : 'No');
}

function wordMisc({ misc, lang, alternatives }: Word): string | undefined {
  const marked = lang === undefined ? misc : withMisc(misc, 'Lang', lang);
  if (!alternatives?.length) return marked;
  return withMisc(marked, 'Alternatives', alternatives.map(formatAlternative).join());
}

function rangeLine({ tokens, words }: Sentence, first: number): string {
  const { token } = words[first];
  let last = first + 1;
  while (last < words.length && words[last].token === token) last++;
  const { form, misc, spaceAfter, columns = EMPTY_RANGE_COLUMNS }: RangeToken = tokens[token];
  const spacing = withSpacing(misc, spaceAfter) ?? '_';
  return `${first + 1}-${last}\t${oneLine(form)}\t${columns}\t${spacing}\n`;
}

/** Each word's count of predecessors gives the empty nodes that stand before it. */
function emptyNodesByPlace(lines: readonly string[]): Map<number, string> {
  const places = new Map<number, string>();
  for (const line of lines) {
    const place = Number.parseInt(line);
    places.set(place, `${places.get(place) ?? ''}${line}\n`);
  }
  return places;
}

/** What follows the lemma on a word's line. */
function annotationColumns(word: Word, misc: string | undefined): string {
  const { upos = '_', xpos, feats = '_', head, deprel = '_', deps } = word;
  const tags =
    xpos === undefined
      ? universalColumns(upos)(feats)
      : `${labelColumn(upos)}${labelColumn(xpos)}${labelColumn(feats)}\t`;
  const ending = misc || deps ? `${deprel}\t${deps ?? '_'}\t${misc ?? '_'}\n` : plainEnding(deprel);
  return tags + (head === undefined ? '_\t' : idColumn(head)) + ending;
}

function formatWords(sentence: Sentence): string {
  const { tokens, words } = sentence;
  const spans = sentence.spans && spansByStart(sentence.spans);
  const emptyNodes = sentence.emptyNodes && emptyNodesByPlace(sentence.emptyNodes);
  // Forms and lemmas come from the text, so one look at it spares a look at each of them.
  const unsafe = !sentence.comments && hasControls(sentence.text);
  let lines = '';
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const token = tokens[word.token];
    const continues = index > 0 && words[index - 1].token === word.token;
    const opens = index + 1 < words.length && words[index + 1].token === word.token;
    if (emptyNodes) lines += emptyNodes.get(index) ?? '';
    if (opens && !continues) lines += rangeLine(sentence, index);
    let misc = wordMisc(word);
    if (spans && (misc || spans.has(index))) misc = withSpans(misc, spans.get(index) ?? []);
    if (!opens && !continues) misc = withSpacing(misc, token.spaceAfter);
    const form = opens || continues ? word.form : token.form;
    const lemma = word.lemma || '_';
    const text = unsafe ? `${oneLine(form)}\t${oneLine(lemma)}` : `${form}\t${lemma}`;
    lines += idColumn(index + 1) + text + annotationColumns(word, misc);
  }
  return `${lines}${emptyNodes?.get(words.length) ?? ''}\n`;
}

/** The comments as read, with this run's results in place of an earlier run's. */
function formatComments({ comments, text, opinion, order }: Sentence): string {
  let lines = comments ?? [`# text = ${oneLine(text)}`];
  const set = (key: string, value: string): void => {
    lines = [...lines.filter((line) => !line.startsWith(`# ${key} =`)), `# ${key} = ${value}`];
  };
  if (opinion) set('sentiment_raw', String(rounded(opinion.raw)));
  if (order) set('order', order.map((index) => index + 1).join(' '));
  return lines.length > 0 ? `${lines.join('\n')}\n` : '';
}

/**
 * A sentence's lines. For a fresh sentence they start with the line break that ends its `sent_id`,
 * which `withSentenceId` adds once the sentence's number is known.
 */
export function conlluBlock(sentence: Sentence): string {
  return (sentence.comments ? '' : '\n') + formatComments(sentence) + formatWords(sentence);
}

export function isFresh(block: string): boolean {
  return block.startsWith('\n');
}

export function withSentenceId(block: string, id: string | number): string {
  return isFresh(block) ? `# sent_id = ${id}${block}` : block;
}

/**
 * A sentence with its closing blank line. One that was read from CoNLL-U keeps its comments; a
 * fresh one gets `# text` and `# sent_id`, which by default is its offset in the document.
 */
export function formatConllu(sentence: Sentence, id: string | number = sentence.start): string {
  return withSentenceId(conlluBlock(sentence), oneLine(String(id)));
}
