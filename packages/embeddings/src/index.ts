export * from './align.ts';
export { splitWords, type WordLists } from './corpus.ts';
export { openEmbeddings, type Embeddings } from './model.ts';
export * from './neighbours.ts';
export type { WordPair } from './pairs.ts';
export * from './train.ts';
export * from './vectors.ts';
export * from './word2vec.ts';
