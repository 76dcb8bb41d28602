import type { Sentence, Word } from '@ebro/core';
import { widthOf } from './terminal.ts';
import { escapeHtml, shorten } from './text.ts';

export interface TreeOptions {
  /** The same words from another tagger. Its tag is shown wherever it differs. */
  against?: Sentence;
}

interface Arc {
  head: number;
  dependent: number;
  left: number;
  right: number;
  label: string;
}

const LEVEL_HEIGHT = 24;
const ROW_HEIGHT = 18;
const MARGIN = 8;
const CORNER = 7;
/** Arcs leave a word beside the point where its own arc arrives. */
const DEPARTURE = 7;
const MAX_FORM_LENGTH = 40;
// There is no DOM to measure text with, so these are generous mean widths of a character.
const FORM_CHARACTER = 9;
const LABEL_CHARACTER = 7.5;

function tagOf({ upos, xpos }: Word): string {
  return upos ?? xpos ?? '';
}

/** Shortest first, so that an arc is placed after those that it covers. */
function arcsOf(words: readonly Word[]): Arc[] {
  return words
    .flatMap(({ head, deprel = '' }, dependent) => {
      if (!head || head > words.length || head - 1 === dependent) return [];
      const [left, right] = [Math.min(head - 1, dependent), Math.max(head - 1, dependent)];
      return { head: head - 1, dependent, left, right, label: deprel };
    })
    .sort((a, b) => a.right - a.left - (b.right - b.left));
}

function levelsOf(arcs: readonly Arc[], wordCount: number): number[] {
  const heights = new Uint32Array(wordCount);
  return arcs.map(({ left, right }) => {
    const covered = heights.subarray(left, right);
    const level = covered.reduce((highest, height) => Math.max(highest, height), 0) + 1;
    covered.fill(level);
    return level;
  });
}

/** Each word's centre, far enough from the last for both words and for the label between them. */
function centresOf(widths: readonly number[], arcs: readonly Arc[]): number[] {
  const gaps = widths.map((width, at) => (at === 0 ? MARGIN : widths[at - 1] / 2) + width / 2);
  for (const { left, right, label } of arcs) {
    if (right - left > 1) break;
    gaps[right] = Math.max(gaps[right], widthOf(label) * LABEL_CHARACTER + 2 * DEPARTURE);
  }
  let x = 0;
  return gaps.map((gap) => Math.round((x += gap)));
}

function textAt(x: number, y: number, kind: string, text: string): string {
  return text === '' ? '' : `<text x="${x}" y="${y}" class="${kind}">${escapeHtml(text)}</text>`;
}

function arrowTo(x: number, y: number, path: string): string {
  return `<path d="${path}V${y - 5}" fill="none" stroke="currentColor"/><path d="M${x} ${y}l-3.5-7h7z"/>`;
}

function drawArc(from: number, to: number, top: number, base: number, label: string): string {
  const side = Math.sign(to - from);
  const [start, turn] = [from + side * DEPARTURE, side * CORNER];
  const up = `M${start} ${base}V${top + CORNER}q0 ${-CORNER} ${turn} ${-CORNER}`;
  const path = `${up}H${to - turn}q${turn} 0 ${turn} ${CORNER}`;
  return `<g class="arc">${arrowTo(to, base, path)}${textAt((start + to) / 2, top - 5, 'relation', label)}</g>`;
}

/** Words, tags and word languages under the arcs of the tree, as far as the sentence has them. */
export function treeSvg({ text, words }: Sentence, { against }: TreeOptions = {}): string {
  const languages = [...new Set(words.map(({ lang }) => lang))].filter((l) => l !== 'other').sort();
  const columns = words.map((word, at) => {
    const other = tagOf(against?.words.at(at) ?? word);
    const labels = [['tag', tagOf(word)]];
    if (word.lang) labels.push([`lang lang-${languages.indexOf(word.lang)}`, word.lang]);
    if (other !== tagOf(word)) labels.push(['other-tag', other]);
    return { form: shorten(word.form, MAX_FORM_LENGTH), labels };
  });
  const widths = columns.map(({ form, labels }) => {
    const labelWidths = labels.map(([, label]) => widthOf(label) * LABEL_CHARACTER);
    return Math.max(widthOf(form) * FORM_CHARACTER, ...labelWidths) + 2 * MARGIN;
  });
  const arcs = arcsOf(words);
  const levels = levelsOf(arcs, words.length);
  const centres = centresOf(widths, arcs);
  const parsed = words.some(({ head }) => head !== undefined);
  const base = parsed ? levels.reduce((a, b) => Math.max(a, b), 0) * LEVEL_HEIGHT + 34 : 0;

  const drawnArcs = arcs.map(({ head, dependent, label }, at) =>
    drawArc(centres[head], centres[dependent], base - levels[at] * LEVEL_HEIGHT, base, label),
  );
  const drawnWords = columns.map(({ form, labels }, at) => {
    const x = centres[at];
    const { head, deprel = 'root', lemma, feats } = words[at];
    const root = `<g class="arc">${arrowTo(x, base, `M${x} 17`)}${textAt(x, 12, 'relation', deprel)}</g>`;
    const hint = escapeHtml([lemma ?? form, feats?.replaceAll('|', ' ')].join(' ').trim());
    const rows = labels.map(([kind, label], row) =>
      textAt(x, base + (row + 2) * ROW_HEIGHT, kind, label),
    );
    const word = `<title>${hint}</title><g font-size="15">${textAt(x, base + ROW_HEIGHT, 'form', form)}</g>`;
    return `${head === 0 ? root : ''}<g>${word}${rows.join('')}</g>`;
  });
  const width = Math.ceil((centres.at(-1) ?? 0) + (widths.at(-1) ?? 0) / 2 + MARGIN);
  const rowCount = columns.reduce((most, { labels }) => Math.max(most, labels.length), 0) + 1;
  const height = base + rowCount * ROW_HEIGHT + MARGIN;
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const look =
    'fill="currentColor" font-family="system-ui, sans-serif" font-size="11" text-anchor="middle"';
  const content = drawnArcs.join('') + drawnWords.join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" class="tree" role="img" aria-label="${escapeHtml(text)}" ${size} ${look}>${content}</svg>`;
}
