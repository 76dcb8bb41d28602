import { PAGE_END, pageStart, scrolling, tableHtml } from '../html.ts';
import type { Block, Example, Report } from '../report.ts';
import { escapeHtml } from '../text.ts';
import { curvesSvg } from './curves.ts';
import { graphSvg } from './graph.ts';
import { heatMapSvg } from './heat-map.ts';

function noteHtml(note: string | undefined): string {
  return note === undefined ? '' : `<p class="note">${escapeHtml(note)}</p>`;
}

function figureHtml(title: string, svg: string): string {
  return `<figure class="chart"><figcaption>${escapeHtml(title)}</figcaption>${scrolling(svg)}</figure>`;
}

function exampleHtml({ before, word, after = '' }: Example): string {
  const mark = word ? ` <mark>${escapeHtml(word)}</mark> ` : '';
  return `<li>${escapeHtml(before)}${mark}${escapeHtml(after)}</li>`;
}

function blockHtml(block: Block): string {
  switch (block.kind) {
    case 'table':
      return block.rows.length > 0 ? noteHtml(block.title) + tableHtml(block) : '';
    case 'examples': {
      const groups = block.groups.map(
        ({ title, examples }) =>
          `<div><b>${escapeHtml(title)}</b><ul class="examples">${examples.map(exampleHtml).join('')}</ul></div>`,
      );
      return `<div class="columns">${groups.join('')}</div>`;
    }
    case 'curves':
      return figureHtml(block.title, curvesSvg(block.panels));
    case 'heat-map':
      return block.labels.length > 0 ? figureHtml(block.title, heatMapSvg(block)) : '';
    case 'graph':
      return figureHtml(block.title, graphSvg(block));
    case 'folded':
      return `<details><summary>${escapeHtml(block.title)}</summary>${block.blocks.map(blockHtml).join('\n')}</details>`;
  }
}

/** One self-contained page: the charts are inline SVG, and there is no script. */
export function reportHtml({ title, note, sections }: Report): string {
  const cards = sections.map((section) => {
    const heading = `<h2>${escapeHtml(section.title)}</h2>${noteHtml(section.note)}`;
    return `<section class="card">${heading}\n${section.blocks.map(blockHtml).join('\n')}</section>\n`;
  });
  return pageStart(title) + noteHtml(note) + cards.join('') + PAGE_END;
}
