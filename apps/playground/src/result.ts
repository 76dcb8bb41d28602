import type { Document } from '@ebro/core';
import { analysisHtml, verdictHtml } from '@ebro/render';
import { draw, drawEach, find } from './dom.ts';
import { languageOf } from './languages.ts';
import type { Analysis, Answer, Question } from './protocol.ts';
import { counted, findingsHtml, wordsOf } from './views.ts';

const result = find('#result', HTMLElement);
const progress = find('#progress', HTMLElement);
const json = find('#json', HTMLDetailsElement);

let shown: { models: string; document: Document } | undefined;

function modelsOf({ language, tagger, against }: Question): string {
  return [language, tagger, against].join(' ');
}

/** The JSON is long, so it is written only while it is unfolded. */
function showJson(): void {
  const text = json.open ? JSON.stringify(shown?.document, null, 2) : '';
  find('#json pre', HTMLElement).textContent = text;
}

function showVerdict(html: string): void {
  for (const place of document.querySelectorAll('#verdict, #glance')) draw(place, html);
}

function showAnalysis(question: Question, analysis: Analysis): void {
  const { sentences, sentiment } = analysis.document;
  shown = { models: modelsOf(question), document: analysis.document };
  progress.textContent = `${counted(sentences.length, 'sentence')}, ${counted(wordsOf(sentences).length, 'word')}`;
  showVerdict(sentiment && sentences.length > 0 ? verdictHtml(sentiment) : '');
  draw(find('#findings', HTMLElement), findingsHtml(question, analysis));
  drawEach(
    find('#sentences', HTMLElement),
    'div',
    sentences.map((sentence, at) => analysisHtml(sentence, { against: analysis.against?.[at] })),
  );
  showJson();
}

export function showWaiting(question: Question): void {
  result.setAttribute('aria-busy', 'true');
  if (modelsOf(question) === shown?.models) return;
  progress.textContent = `Loading the ${languageOf(question.language).pack.name} models…`;
}

export function showAnswer(question: Question, answer: Answer): void {
  const failed = 'failure' in answer;
  find('#failure', HTMLElement).textContent = failed ? answer.failure : '';
  find('#answer', HTMLElement).hidden = failed;
  if (failed) {
    progress.textContent = '';
    showVerdict('');
  } else {
    showAnalysis(question, answer);
  }
  result.setAttribute('aria-busy', 'false');
}

json.addEventListener('toggle', showJson);
