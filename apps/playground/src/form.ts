import { escapeHtml } from '@ebro/render';
import { find } from './dom.ts';
import { languageOf, LANGUAGES } from './languages.ts';
import type { Question, Tagger } from './protocol.ts';
import { TAGGER_NAMES } from './views.ts';

const form = find('#question', HTMLFormElement);
const text = find('#text', HTMLTextAreaElement);

function addChoices(name: string, choices: readonly [value: string, label: string][]): void {
  const labels = choices.map(([value, label], index) => {
    const input = `<input type="radio" name="${name}" value="${value}"${index ? '' : ' checked'}>`;
    return `<label>${input}${escapeHtml(label)}</label>`;
  });
  find(`#${name}`, HTMLElement).insertAdjacentHTML('beforeend', labels.join(''));
}

function chosen(name: string): string {
  return find(`#${name} :checked`, HTMLInputElement).value;
}

/** Disables the choices that make no sense. The first always does, and stands in for them. */
function restrict(name: string, allows: (value: string) => boolean): void {
  const [first, ...others] = form.querySelectorAll<HTMLInputElement>(`#${name} input`);
  for (const input of others) {
    input.disabled = !allows(input.value);
    if (input.disabled && input.checked) first.checked = true;
  }
}

/** A pack for mixed text inherits classical taggers, but each knows only one of its languages. */
function restrictTaggers(): void {
  const { files } = languageOf(chosen('language')).pack;
  const isOwn = (tagger: string): boolean => files.includes(`${tagger}.safetensors`);
  restrict('tagger', isOwn);
  restrict('against', (tagger) => isOwn(tagger) && tagger !== chosen('tagger'));
}

function useExample(): void {
  text.value = languageOf(chosen('language')).example;
}

export function readForm(): Omit<Question, 'rules'> {
  return {
    text: text.value,
    language: chosen('language'),
    tagger: chosen('tagger') as Tagger,
    against: (chosen('against') || undefined) as Tagger | undefined,
  };
}

export function startForm(onChange: () => void): void {
  const taggers = Object.entries(TAGGER_NAMES);
  addChoices(
    'language',
    LANGUAGES.map(({ pack }) => [pack.id, pack.name]),
  );
  addChoices('tagger', taggers);
  addChoices('against', [['', 'None'], ...taggers]);
  restrictTaggers();
  useExample();

  find('#language', HTMLElement).addEventListener('input', () => {
    if (LANGUAGES.some(({ example }) => example === text.value)) useExample();
  });
  find('#example', HTMLElement).addEventListener('click', () => {
    useExample();
    onChange();
  });
  form.addEventListener('input', () => {
    restrictTaggers();
    onChange();
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
  });
}
