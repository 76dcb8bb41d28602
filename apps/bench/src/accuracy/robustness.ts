// What careless typing costs in UPOS on a treebank's dev file, and in macro-F1 on reviews:
//   accuracy/robustness [LANGUAGE…] [--split train,dev] [--sample N] [--typing NAME]…
import { parseArgs } from 'node:util';
import { EbroError, sentencesOf, stripAccents, type Sentence, type Token } from '@ebro/core';
import { scoreLabels } from '@ebro/evaluation';
import { load, type Analyzer } from '@ebro/standard';
import { LANGUAGES, readTreebank, type Language, type Split } from '../data.ts';
import { packNamed } from '../packs.ts';
import { readPolar, sampleOf } from './sentiment.ts';

/** Types a token again. `gap` is what follows it, and `index` its place in the text. */
type Typing = (form: string, gap: string, index: number) => [form: string, gap: string];

const REVIEWS: Record<Language, string> = {
  es: 'es_opener',
  ca: 'ca_multibooked',
  gl: 'gl_opener_mt',
  pt: 'pt_repro',
  eu: 'eu_multibooked',
  en: 'en_opener',
};
const TREEBANK_SENTENCES = 300;
const NEUTRAL_EMOJI = ['🏨', '📦', '👉🏽', '🇵🇹', '🧑‍🍳'];
const ADDRESSES = ['https://example.com/a?b=1', '@ana_92', 'ana@example.org', 'www.example.net'];

function inserting(extras: readonly string[]): Typing {
  return (form, gap, index) => {
    const fits = gap && (form === '.' || index % 20 === 0);
    return [form, fits ? `${gap}${extras[index % extras.length]} ` : gap];
  };
}

function stretch(form: string): string {
  return form.replace(/(?<=\p{L}{2})[aeiou](?=[^aeiou]*$)/u, '$&$&$&$&');
}

const TYPINGS = new Map<string, Typing>([
  ['capitals', (form, gap) => [form.toUpperCase(), gap]],
  ['no-accents', (form, gap) => [stripAccents(form), gap]],
  ['nfd', (form, gap) => [form.normalize('NFD'), gap]],
  ['curly-quotes', (form, gap) => [form.replaceAll("'", '’').replace('"', gap ? '”' : '“'), gap]],
  ['stretched', (form, gap, index) => [index % 5 === 0 ? stretch(form) : form, gap]],
  ['emoji', inserting(NEUTRAL_EMOJI)],
  ['addresses', inserting(ADDRESSES)],
  ['no-space', (form, gap) => [form, form === '.' ? '' : gap]],
]);
const CLEAN: Typing = (form, gap) => [form, gap];

/** The text, and the place of each of the sentences' tokens in it. */
function retype(sentences: readonly Sentence[], typing: Typing): [string, Map<Token, string>] {
  const places = new Map<Token, string>();
  let text = '';
  for (const token of sentences.flatMap(({ tokens }) => tokens)) {
    const [form, gap] = typing(token.form, token.spaceAfter ? ' ' : '', places.size);
    places.set(token, `${text.length}-${text.length + form.length}`);
    text += form + gap;
  }
  return [text, places];
}

function tagsOf(sentences: readonly Sentence[], placeOf: (token: Token) => unknown): string[] {
  return sentences.flatMap(({ tokens, words }) =>
    words.map(({ token, upos }, index) => {
      const part = index - words.findIndex((word) => word.token === token);
      return [placeOf(tokens[token]), part, upos].join(' ');
    }),
  );
}

/** The share of the treebank's words that are found in their place, with their tag. */
function scoreTags(analyzer: Analyzer, gold: readonly Sentence[], typing: Typing): number {
  const [text, places] = retype(gold, typing);
  const found = new Set(tagsOf(analyzer.analyze(text).sentences, (t) => `${t.start}-${t.end}`));
  const wanted = tagsOf(gold, (token) => places.get(token));
  return (100 * wanted.filter((tag) => found.has(tag)).length) / wanted.length;
}

async function detectedLabels(texts: readonly string[]): Promise<string[]> {
  const analyzers = await load(LANGUAGES.map(packNamed), { binary: true });
  const labels: string[] = [];
  for await (const { sentiment } of analyzers.analyzeAll(texts)) {
    // A text in no language has no label, and counts as the likelier class.
    labels.push(sentiment?.label ?? 'positive');
  }
  return labels;
}

function typingNamed(name: string): Typing {
  const typing = TYPINGS.get(name);
  if (typing) return typing;
  const remedy = `Name one of ${[...TYPINGS.keys()].join(', ')}`;
  throw new EbroError('option', `there is no typing "${name}"`, remedy);
}

function printRow(title: string, [clean, ...others]: readonly number[]): void {
  const changes = others.map((score) => (score - clean).toFixed(1).replace('-0.0', '0.0'));
  console.log(`| ${[title, clean.toFixed(1), ...changes].join(' | ')} |`);
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      split: { type: 'string', default: 'train,dev' },
      sample: { type: 'string', default: '1000' },
      typing: { type: 'string', multiple: true, default: [...TYPINGS.keys()] },
    },
  });
  const typings = [CLEAN, ...values.typing.map(typingNamed)];
  console.log(`| Measure | clean | ${values.typing.join(' | ')} | --lang auto |`);
  for (const language of positionals.length > 0 ? (positionals as Language[]) : LANGUAGES) {
    const analyzer = await load(packNamed(language), { binary: true });
    const treebank = sampleOf(sentencesOf(readTreebank(language, 'dev')), TREEBANK_SENTENCES);
    const tagScores = typings.map((typing) => scoreTags(analyzer, treebank, typing));
    printRow(`${language} UPOS`, tagScores);

    const all = readPolar(REVIEWS[language], values.split.split(',') as Split[]);
    const rows = sampleOf(all, Number(values.sample));
    const texts = rows.map(({ text }) => text);
    const documents = [...analyzer.analyzeAll(texts)];
    const labels = typings.map((typing) => {
      const typed = documents.map(({ sentences }) => retype(sentences, typing)[0]);
      return Array.from(analyzer.analyzeAll(typed), ({ sentiment }) => sentiment?.label ?? '');
    });
    const gold = rows.map(({ label }) => label);
    const systems = [...labels, await detectedLabels(texts)];
    const labelScores = systems.map((system) => scoreLabels(gold, system).macroF1);
    printRow(`${REVIEWS[language]} macro-F1 (${rows.length})`, labelScores);
  }
}
