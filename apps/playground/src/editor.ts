import { escapeHtml } from '@ebro/render';
import { draw, find } from './dom.ts';
import { languageOf } from './languages.ts';
import type { Analysis } from './protocol.ts';
import { checksHtml } from './views.ts';

/** What is coloured in a line of YAML: a leading key, and a comment. */
const LINE = /^(\s*[\w-]+:(?=\s|$))?(.*?)((?:^|\s)#.*)?$/s;

const area = find('#rules', HTMLTextAreaElement);
const lines = find('#lines', HTMLElement);

/** The edited rules of each language. They last until the page is closed. */
const edits = new Map<string, string>();
let shown = { language: '', shippedRules: '' };

export function editedRules(language: string): string | undefined {
  return edits.get(language);
}

function span(kind: string, text = ''): HTMLElement {
  return Object.assign(document.createElement('span'), { className: kind, textContent: text });
}

/** The text area is transparent. Under it lies this copy, with numbers and colour. */
function paint(): void {
  const items = area.value.split('\n').map((line) => {
    const [, key, rest, comment] = LINE.exec(line) ?? [];
    const item = document.createElement('li');
    item.append(span('accent', key), span('', rest), span('faint', comment));
    return item;
  });
  lines.replaceChildren(...items);
}

function fill(): void {
  area.value = edits.get(shown.language) ?? shown.shippedRules;
  paint();
}

export function showRules(language: string, { shippedRules, fault, examples }: Analysis): void {
  find('#pack', HTMLElement).hidden = false;
  if (language !== shown.language) {
    shown = { language, shippedRules };
    const { name } = languageOf(language).pack;
    draw(find('#rules-title', HTMLElement), `${escapeHtml(name)} rules`);
    fill();
  }
  [...lines.children].forEach((item, index) => {
    item.classList.toggle('faulty', index + 1 === fault?.line);
  });
  draw(find('#checks', HTMLElement), checksHtml({ fault, examples }));
}

export function startEditor(onChange: () => void): void {
  area.addEventListener('input', () => {
    edits.set(shown.language, area.value);
    paint();
    onChange();
  });
  find('#reset', HTMLElement).addEventListener('click', () => {
    edits.delete(shown.language);
    fill();
    onChange();
  });
}
