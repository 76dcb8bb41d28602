import { detach, type Sentiment } from '@ebro/core';
import { tableHtml } from './html.ts';
import { escapeHtml, grouped, signed, toneOf, toneOfLabel, type Tone } from './text.ts';

interface Tally {
  count: number;
  total: number;
}

const LISTED_WORDS = 8;
/** Past this many distinct words, the lighter half is forgotten. */
const MAX_WORDS = 20_000;
const TONE_ORDER: readonly Tone[] = ['positive', 'neutral', 'negative'];

function addTo(tallies: Map<string, Tally>, key: string, value: number): void {
  const tally = tallies.get(key);
  if (!tally) return void tallies.set(detach(key), { count: 1, total: value });
  tally.count++;
  tally.total += value;
}

function figure(value: string, name: string): string {
  return `<div><b>${value}</b>${escapeHtml(name)}</div>`;
}

/** Totals over any number of documents, in bounded memory. */
export class Summary {
  #documents = 0;
  readonly #labels = new Map<string, Tally>();
  readonly #languages = new Map<string, Tally>();
  #words = new Map<string, Tally>();

  add(lang: string | undefined, sentiment: Sentiment | undefined): void {
    this.#documents++;
    if (lang) addTo(this.#languages, lang, 0);
    if (!sentiment) return;
    addTo(this.#labels, sentiment.label, sentiment.score);
    for (const { text, weight, modifiers = [] } of sentiment.why ?? []) {
      // A word that rules changed is listed with their triggers: `bonito (no)`.
      const triggers = modifiers.length > 0 ? ` (${modifiers.join(', ')})` : '';
      addTo(this.#words, (text + triggers).toLowerCase(), weight);
    }
    if (this.#words.size > MAX_WORDS)
      this.#words = new Map(this.#heaviest().slice(0, MAX_WORDS / 2));
  }

  html(): string {
    const figures = [figure(grouped(this.#documents), this.#documents === 1 ? 'text' : 'texts')];
    const labels = [...this.#labels.values()];
    const judged = labels.reduce((all, { count }) => all + count, 0);
    const total = labels.reduce((all, tally) => all + tally.total, 0);
    if (judged > 0) figures.push(figure(signed(total / judged), 'mean score'));
    for (const [lang, { count }] of this.#languages)
      figures.push(figure(grouped(count), `in ${lang}`));
    const words = this.#wordsHtml('positive') + this.#wordsHtml('negative');
    const parts = `<div class="figures">${figures.join('')}</div>${this.#labelsHtml(judged)}`;
    return `<section class="card summary" aria-label="Summary">${parts}${words && `<div class="columns">${words}</div>`}</section>\n`;
  }

  #heaviest(): [string, Tally][] {
    return [...this.#words].sort(([, a], [, b]) => Math.abs(b.total) - Math.abs(a.total));
  }

  #labelsHtml(judged: number): string {
    if (judged === 0) return '';
    const labels = Array.from(this.#labels, ([label, { count, total }]) => ({
      label,
      count,
      tone: toneOfLabel(label, total),
    })).sort((a, b) => TONE_ORDER.indexOf(a.tone) - TONE_ORDER.indexOf(b.tone));
    const bar = labels.map(({ count, tone }) => `<i class="${tone}" style="flex:${count}"></i>`);
    const key = labels.map(({ label, count, tone }) => {
      const share = Math.round((100 * count) / judged);
      return `<span><b class="${tone}">${escapeHtml(label)}</b> ${grouped(count)} (${share}%)</span>`;
    });
    return `<div class="bar">${bar.join('')}</div><p class="key">${key.join(' ')}</p>`;
  }

  #wordsHtml(tone: Tone): string {
    const rows = this.#heaviest()
      .filter(([, { total }]) => toneOf(total) === tone)
      .slice(0, LISTED_WORDS)
      .map(([word, { count, total }]) => [
        word,
        grouped(count),
        { text: signed(total), style: tone },
      ]);
    return rows.length > 0 ? tableHtml({ header: [`most ${tone}`, 'times', 'weight'], rows }) : '';
  }
}
