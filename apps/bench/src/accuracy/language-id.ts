// Language identification, in percent right: `accuracy/language-id [dev|test]`.
import { sentencesOf, stripAccents } from '@ebro/core';
import { LanguageResolver, loadIdentifier, UNDETERMINED } from '@ebro/language-id';
import type { Guess, Identifier } from '@ebro/language-id';
import { LANGUAGES, readLabelled, readLines, readTreebank } from '../data.ts';
import { PACKS } from '../packs.ts';

const NTREX_COLUMNS = ['en', 'es', 'ca', 'gl', 'pt', 'eu'];
const REVIEWS = [
  'es_opener',
  'ca_multibooked',
  'gl_opener_mt',
  'pt_repro',
  'eu_multibooked',
  'en_opener',
  'es_umsab_tweets',
];

function resolved(guesses: readonly Guess[]): string[] {
  const resolver = new LanguageResolver<number>();
  const early = guesses.flatMap((guess, index) => resolver.push(index, guess));
  return [...early, ...resolver.end()].map(({ lang }) => lang);
}

function report(identifier: Identifier, name: string, language: string, texts: string[]): void {
  const share = (langs: string[], wanted = language): string =>
    ((100 * langs.filter((lang) => lang === wanted).length) / langs.length).toFixed(2);
  const alone = (spell: (text: string) => string): string[] =>
    texts.map((text) => identifier.identify(spell(text)).lang);
  const inFile = resolved(texts.map((text) => identifier.identify(text)));
  const cells = [
    share(alone((text) => text)),
    share(alone((text) => text.toUpperCase())),
    share(alone(stripAccents)),
    share(inFile),
    share(inFile, UNDETERMINED),
  ];
  console.log(`| ${name} | ${texts.length} | ${cells.join(' | ')} |`);
}

export async function run([split]: string[]): Promise<void> {
  const identifier = await loadIdentifier(PACKS);
  console.log('| Texts | Count | Alone | In capitals | No accents | In their file | `und` |');
  console.log('| --- | ---: | ---: | ---: | ---: | ---: | ---: |');
  if (split === 'dev') {
    for (const language of LANGUAGES) {
      const texts = sentencesOf(readTreebank(language, 'dev')).map(({ text }) => text);
      report(identifier, `Treebank ${language}`, language, texts);
    }
  } else {
    const path = `parallel/ntrex/${NTREX_COLUMNS.join('-')}.tsv.gz`;
    const rows = readLines(path).map((line) => line.split('\t'));
    NTREX_COLUMNS.forEach((language, column) => {
      const texts = rows.map((row) => row[column]);
      report(identifier, `NTREX ${language}`, language, texts);
    });
  }
  for (const corpus of REVIEWS) {
    const texts = readLabelled(corpus, split === 'dev' ? 'dev' : 'test').map(({ text }) => text);
    report(identifier, `\`${corpus}\``, corpus.slice(0, 2), texts);
  }
}
