/** Lines in one sentence of a corpus that has a word a line. */
export const MAX_SENTENCE_LINES = 100_000;
