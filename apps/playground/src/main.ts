import { STYLES } from '@ebro/render';
import { connect } from './client.ts';
import { draw, find } from './dom.ts';
import { editedRules, showRules, startEditor } from './editor.ts';
import { readForm, startForm } from './form.ts';
import { languageOf } from './languages.ts';
import { showAnswer, showWaiting } from './result.ts';
import { termsHtml } from './views.ts';

const ask = connect((question, answer) => {
  if (!('failure' in answer)) showRules(question.language, answer);
  showAnswer(question, answer);
});

function update(): void {
  const fields = readForm();
  const question = { ...fields, rules: editedRules(fields.language) };
  draw(find('#terms', HTMLElement), termsHtml(languageOf(fields.language).pack));
  showWaiting(question);
  ask(question);
}

// In a layer, so that the page's own styles come first.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`@layer render {${STYLES}}`);
document.adoptedStyleSheets = [sheet];

startForm(update);
startEditor(update);
update();
find('main', HTMLElement).hidden = false;
