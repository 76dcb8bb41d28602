import { memoizeLabels, type Reading, type Sentence, type Span, type Word } from '@ebro/core';
import { ByteBuilder, pack, textOf, type Output, type Packed } from './bytes.ts';
import { EMPTY_RANGE_COLUMNS, withMisc, type RangeToken } from './conllu-misc.ts';
import { oneLine } from './messages.ts';
import { rounded } from './output.ts';

const TAB = 0x09;
const LINE_FEED = 0x0a;
const NO_SPACE = 'SpaceAfter=No';

const out = new ByteBuilder();

function cell(value: string): Packed {
  return pack(`${oneLine(value) || '_'}\t`);
}

// Numbers and labels come from small inventories, so their bytes are kept.
const NUMBERS = Array.from({ length: 256 }, (_, number) => cell(String(number)));
const BLANK = cell('_');
const EMPTY_RANGE = pack(`${EMPTY_RANGE_COLUMNS}\t`);
const LINE_END = pack('\n');
const TEXT_COMMENT = pack('\n# text = ');
const NO_MISC = pack('_\n');
const SPACELESS = pack(`${NO_SPACE}\n`);
const labelCell = memoizeLabels(cell);

function writeNumber(number: number): void {
  out.packed(number < NUMBERS.length ? NUMBERS[number] : cell(String(number)));
}

function writeLabel(label: string | undefined): void {
  out.packed(label === undefined ? BLANK : labelCell(label));
}

/** A value that was read from CoNLL-U goes back as it came; any other is kept to one line. */
function writeCell(value: string, wasRead: boolean, end = TAB): void {
  if (out.tryCell(value, end)) return;
  out.text(wasRead ? value : oneLine(value));
  out.tryCell('', end);
}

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
  if (misc === undefined) return spaceAfter ? undefined : NO_SPACE;
  if (spaceAfter && !misc.includes(NO_SPACE)) return misc;
  return withMisc(misc, 'SpaceAfter', spaceAfter ? undefined : 'No');
}

function wordMisc({ misc, lang, alternatives }: Word): string | undefined {
  const marked = lang === undefined ? misc : withMisc(misc, 'Lang', lang);
  if (!alternatives?.length) return marked;
  return withMisc(marked, 'Alternatives', alternatives.map(formatAlternative).join());
}

function writeRange({ tokens, words }: Sentence, first: number): void {
  const { token } = words[first];
  let last = first + 1;
  while (last < words.length && words[last].token === token) last++;
  const { form, misc, spaceAfter, columns = EMPTY_RANGE_COLUMNS }: RangeToken = tokens[token];
  writeCell(`${first + 1}-${last}`, true);
  writeCell(form, false);
  out.packed(columns === EMPTY_RANGE_COLUMNS ? EMPTY_RANGE : pack(`${columns}\t`));
  writeMisc(withSpacing(misc, spaceAfter));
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

function writeMisc(misc: string | undefined): void {
  if (misc === undefined) out.packed(NO_MISC);
  else if (misc === NO_SPACE) out.packed(SPACELESS);
  else writeCell(misc, true, LINE_FEED);
}

/** From LEMMA to DEPS. */
function writeAnnotation(word: Word, wasRead: boolean): void {
  writeCell(word.lemma || '_', wasRead);
  writeLabel(word.upos);
  writeLabel(word.xpos);
  writeLabel(word.feats);
  if (word.head === undefined) out.packed(BLANK);
  else writeNumber(word.head);
  writeLabel(word.deprel);
  if (word.deps === undefined) out.packed(BLANK);
  else writeCell(word.deps, true);
}

function writeWords(sentence: Sentence): void {
  const { tokens, words } = sentence;
  const spans = sentence.spans && spansByStart(sentence.spans);
  const emptyNodes = sentence.emptyNodes && emptyNodesByPlace(sentence.emptyNodes);
  const wasRead = sentence.comments !== undefined;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const token = tokens[word.token];
    const continues = index > 0 && words[index - 1].token === word.token;
    const opens = index + 1 < words.length && words[index + 1].token === word.token;
    if (emptyNodes) out.text(emptyNodes.get(index) ?? '');
    if (opens && !continues) writeRange(sentence, index);
    let misc = wordMisc(word);
    if (spans && (misc || spans.has(index))) misc = withSpans(misc, spans.get(index) ?? []);
    if (!opens && !continues) misc = withSpacing(misc, token.spaceAfter);
    writeNumber(index + 1);
    writeCell(opens || continues ? word.form : token.form, wasRead);
    writeAnnotation(word, wasRead);
    writeMisc(misc);
  }
  if (emptyNodes) out.text(emptyNodes.get(words.length) ?? '');
  out.packed(LINE_END);
}

/** The comments as read, with this run's results in place of an earlier run's. */
function writeComments({ comments, text, opinion, order }: Sentence): void {
  const results: [key: string, value: string | number][] = [];
  if (opinion) results.push(['# sentiment_raw =', rounded(opinion.raw)]);
  if (order) results.push(['# order =', order.map((index) => index + 1).join(' ')]);
  if (!comments) {
    out.packed(TEXT_COMMENT);
    out.text(oneLine(text));
    out.packed(LINE_END);
  }
  for (const line of comments ?? []) {
    if (!results.some(([key]) => line.startsWith(key))) writeCell(line, true, LINE_FEED);
  }
  for (const [key, value] of results) writeCell(`${key} ${value}`, true, LINE_FEED);
}

/**
 * A sentence's lines. For a fresh sentence they start with the line break that ends its `sent_id`,
 * which `withSentenceId` adds once the sentence's number is known.
 */
export function conlluBlock(sentence: Sentence): Uint8Array {
  out.discard();
  writeComments(sentence);
  writeWords(sentence);
  return out.take();
}

export function isFresh(block: Uint8Array): boolean {
  return block[0] === LINE_FEED;
}

export function withSentenceId(block: Uint8Array, id: string | number): Output {
  return isFresh(block) ? [`# sent_id = ${id}`, block] : block;
}

/**
 * A sentence with its closing blank line. One that was read from CoNLL-U keeps its comments; a
 * fresh one gets `# text` and `# sent_id`, which by default is its offset in the document.
 */
export function formatConllu(sentence: Sentence, id: string | number = sentence.start): string {
  return textOf(withSentenceId(conlluBlock(sentence), oneLine(String(id))));
}
