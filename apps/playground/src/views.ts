import type { Pack, Sentence, Word } from '@ebro/core';
import { escapeHtml, grouped, shorten } from '@ebro/render';
import type { Analysis, Question, Tagger } from './protocol.ts';

export const TAGGER_NAMES: Record<Tagger, string> = {
  neural: 'Neural',
  hmm: 'HMM',
  brill: 'Brill',
};

const MAX_LISTED = 24;
const MAX_FORM_LENGTH = 24;

export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function wordsOf(sentences: readonly Sentence[] = []): Word[] {
  return sentences.flatMap(({ words }) => words);
}

function findingHtml(id: string, sentence: string, items: readonly string[]): string {
  const listed = items.length > MAX_LISTED ? [...items.slice(0, MAX_LISTED), '…'] : items;
  const list = listed.map((item) => `<li>${item}</li>`).join('');
  return `<div class="finding" id="${id}"><p>${sentence}</p><ul>${list}</ul></div>`;
}

function disagreementsHtml({ tagger, against }: Question, analysis: Analysis): string {
  if (!against) return '';
  const words = wordsOf(analysis.document.sentences);
  const others = wordsOf(analysis.against);
  const items = words.flatMap(({ form, upos = '' }, index) => {
    const other = others[index].upos ?? '';
    if (other === upos) return [];
    const tags = `<b class="accent">${escapeHtml(upos)}</b> <b class="negative">${escapeHtml(other)}</b>`;
    return `${escapeHtml(shorten(form, MAX_FORM_LENGTH))} ${tags}`;
  });
  const names = `<b class="accent">${TAGGER_NAMES[tagger]}</b> and <b class="negative">${TAGGER_NAMES[against]}</b>`;
  const outcome =
    items.length === 0
      ? 'agree on every tag'
      : `disagree on ${grouped(items.length)} of ${counted(words.length, 'word')}`;
  return findingHtml('disagreements', `${names} ${outcome}`, items);
}

function wordLanguagesHtml({ document }: Analysis): string {
  const counts = new Map<string, number>();
  for (const { lang } of wordsOf(document.sentences)) {
    if (lang) counts.set(lang, (counts.get(lang) ?? 0) + 1);
  }
  const items = [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([lang, count]) => `<b>${escapeHtml(lang)}</b> ${counted(count, 'word')}`);
  return items.length > 0 ? findingHtml('word-languages', 'Word languages', items) : '';
}

/** What is said of the whole text, above its sentences. */
export function findingsHtml(question: Question, analysis: Analysis): string {
  if (analysis.document.sentences.length === 0) {
    return '<p class="faint">Type some text to see its words, tree and sentiment.</p>';
  }
  return disagreementsHtml(question, analysis) + wordLanguagesHtml(analysis);
}

/** The fault in the rules, or else how the pack's examples fare under them. */
export function checksHtml({ fault, examples }: Pick<Analysis, 'fault' | 'examples'>): string {
  if (fault) {
    return `<p class="fault">${escapeHtml(fault.message)} <i>The analysis shows the last rules that worked.</i></p>`;
  }
  const { count, failures } = examples;
  const items = failures.map(({ text, expected, document }) => {
    const outcome = `${document.sentiment?.label ?? 'nothing'}, not ${expected}`;
    return `<li>${escapeHtml(text)} <span class="faint">${escapeHtml(outcome)}</span></li>`;
  });
  const tone = failures.length > 0 ? 'negative' : 'positive';
  const tally = `The pack’s examples: ${count - failures.length} of ${count} pass.`;
  const list = items.length > 0 ? `<ul class="examples">${items.join('')}</ul>` : '';
  return `<p class="${tone}">${tally}</p>${list}`;
}

export function termsHtml({ name, terms: { licence, restriction, sources } }: Pack): string {
  const warning = restriction ? `: <b class="negative">${escapeHtml(restriction)}</b>` : '';
  const summary = `Sources of the ${escapeHtml(name)} pack (${escapeHtml(licence)})${warning}`;
  const items = sources.map((source) => `<li>${escapeHtml(source)}</li>`).join('');
  return `<details><summary>${summary}</summary><ul>${items}</ul></details>`;
}
