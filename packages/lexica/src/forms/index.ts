export { buildFormLexicon, combineFormLexica, type FormLexicon } from './lexicon.ts';
