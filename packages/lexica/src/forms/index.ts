export { buildFormLexicon, combineFormLexica, type FormLexicon } from './forms/lexicon.ts';
