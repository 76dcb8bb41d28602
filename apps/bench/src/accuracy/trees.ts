// `accuracy/trees SPLIT [PACK[:LANGUAGE]…] [--careless] [--gold-words]`: CoNLL 2018 scores.
import { parseArgs } from 'node:util';
import { bareSentence, sentencesOf, stripAccents, type Document, type Sentence } from '@ebro/core';
import { scoreAnnotation } from '@ebro/evaluation';
import { load } from '@ebro/standard';
import { LANGUAGES, readTreebank, TREEBANKS, type Language, type Split } from '../data.ts';
import { packNamed } from '../packs.ts';

type Typing = (text: string) => string;

const CLEAN: Record<string, Typing> = { clean: (text) => text };
const CARELESS: Record<string, Typing> = {
  capitals: (text) => text.toUpperCase(),
  'no accents': stripAccents,
};
const COLUMNS = ['sentences', 'words', 'upos', 'feats', 'lemmas', 'uas', 'las'] as const;
const LAYERS = ['upos', 'feats', 'lemma', 'tree'] as const;

function retyped(document: Document, type: Typing): Document {
  const sentences = document.sentences.map((sentence) => ({
    ...sentence,
    tokens: sentence.tokens.map((token) => ({ ...token, form: type(token.form) })),
    words: sentence.words.map((word) => ({ ...word, form: type(word.form) })),
  }));
  return { ...document, text: type(document.text), sentences };
}

export async function run(args: string[]): Promise<void> {
  const options = { careless: { type: 'boolean' }, 'gold-words': { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [split = 'dev', ...names] = positionals;
  console.log(`| Pack | Treebank | Text | ${COLUMNS.join(' | ')} |`);
  for (const name of names.length > 0 ? names : LANGUAGES) {
    const [id, language = id] = name.split(':');
    const given = values['gold-words'] ? (['tokens', 'words'] as const) : undefined;
    const pipeline = await load(packNamed(id), { layers: LAYERS, given });
    const annotate = ({ text, sentences }: Document): Sentence[] =>
      (given ? pipeline.annotate(sentences.map(bareSentence)) : pipeline.analyze(text)).sentences;
    const treebank = readTreebank(language as Language, split as Split);
    for (const [typing, type] of Object.entries({ ...CLEAN, ...(values.careless && CARELESS) })) {
      const gold = treebank.map((document) => retyped(document, type));
      const scores = scoreAnnotation(sentencesOf(gold), gold.flatMap(annotate));
      const figures = COLUMNS.map((column) => scores[column].toFixed(2)).join(' | ');
      console.log(`| ${id} | ${TREEBANKS[language as Language]} | ${typing} | ${figures} |`);
    }
  }
}
