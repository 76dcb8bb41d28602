import type { Change, Reason, Sentence, Sentiment } from '@ebro/core';
import { scrolling, tableHtml } from './html.ts';
import { escapeHtml, isOwnTrigger, quoteWords, signed, toneOf, toneOfLabel } from './text.ts';
import { treeSvg, type TreeOptions } from './tree.ts';
import { wordTable } from './word-table.ts';

function markStart(share: number, hint: string): string {
  return `<mark class="${toneOf(share)}" title="${escapeHtml(hint)}">`;
}

function markEnd(share: number): string {
  return `<small>${signed(share)}</small></mark>`;
}

/** The sentence as typed. A phrase with a gap is marked in parts, with its share on the last. */
function highlighted(sentence: Sentence): string {
  const { tokens, words, opinion } = sentence;
  const { contributions = [], changes = [] } = opinion?.trace ?? {};
  const drawn = tokens.map(({ form }) => escapeHtml(form));
  const triggers = changes.filter((change) => !isOwnTrigger(sentence, change));
  for (const token of new Set(triggers.map(({ trigger }) => words[trigger].token))) {
    drawn[token] = `<b class="trigger">${drawn[token]}</b>`;
  }
  for (const { words: indices, value, share } of contributions) {
    const covered = new Set(indices.map((index) => words[index].token));
    const last = Math.max(...covered);
    for (const token of covered) {
      const opening = covered.has(token - 1)
        ? ''
        : markStart(share, `${signed(value)} in the lexicon`);
      const closing = token === last ? markEnd(share) : covered.has(token + 1) ? '' : '</mark>';
      drawn[token] = opening + drawn[token] + closing;
    }
  }
  return drawn.map((html, token) => (tokens[token].spaceAfter ? `${html} ` : html)).join('');
}

function changeHtml(sentence: Sentence, change: Change): string {
  const { rule, text, scope, before, after } = change;
  return [
    `<li><span class="rule">${escapeHtml(rule)}</span>`,
    isOwnTrigger(sentence, change) ? '' : `<b class="trigger">${escapeHtml(text)}</b>`,
    `<span class="scope">${escapeHtml(quoteWords(sentence, scope))}</span>`,
    `<span class="change">${signed(before)} → <span class="${toneOf(after)}">${signed(after)}</span></span></li>`,
  ].join(' ');
}

/** The sentence with each word's share, then each rule that fired, with its trigger and scope. */
export function opinionHtml(sentence: Sentence): string {
  const changes = (sentence.opinion?.trace?.changes ?? []).map((one) => changeHtml(sentence, one));
  const rules = changes.length > 0 ? `<ul class="rules">${changes.join('')}</ul>` : '';
  return `<p class="sentence">${highlighted(sentence)}</p>${rules}\n`;
}

/** The highlighted sentence, its tree, and its words in a table that unfolds. */
export function analysisHtml(sentence: Sentence, options?: TreeOptions): string {
  const table = `<details><summary>Lemmas and features</summary>${tableHtml(wordTable(sentence))}</details>`;
  return `<section class="analysis">${opinionHtml(sentence)}${scrolling(treeSvg(sentence, options))}${table}</section>\n`;
}

/** What weighed most in a document's label. */
export function reasonsHtml(reasons: readonly Reason[]): string {
  const marks = reasons.map(
    ({ text, weight, modifiers = [] }) =>
      markStart(weight, modifiers.join(', ')) + escapeHtml(text) + markEnd(weight),
  );
  return marks.length > 0 ? `<p class="reasons">${marks.join(' ')}</p>\n` : '';
}

/** The label, and the score on a gauge from −1 to 1. */
export function verdictHtml({ label, score }: Sentiment): string {
  const reach = Math.round(Math.min(1, Math.abs(score)) * 50);
  const fill = `<i style="left:${score < 0 ? 50 - reach : 50}%;width:${reach}%"></i>`;
  const parts = `<b>${escapeHtml(label)}</b><span class="gauge">${fill}</span>${signed(score)}`;
  return `<span class="verdict ${toneOfLabel(label, score)}">${parts}</span>`;
}
