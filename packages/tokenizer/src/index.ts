export { tokenizer } from './plugin.ts';
export { tokenizerRulesSchema } from './rules.ts';
export { MAX_SENTENCE_WORDS } from './sentences.ts';
