export { indexWords, vectorAt } from './vectors.ts';
export * from './word2vec.ts';
