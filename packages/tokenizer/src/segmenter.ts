import type { Passage, Sentence } from '@ebro/core';
import { createChunkReader } from './chunks.ts';
import { scoreOption } from './linear-model.ts';
import type { TokenizerModel } from './model.ts';
import { scanChunks } from './scan.ts';
import { findSentenceEnds, type JudgeEnd } from './sentence-ends.ts';
import { buildSentences } from './sentences.ts';
import { settleTokens, type ChooseCutting } from './tokens.ts';
import type { Convention } from './words.ts';

const NO_WEIGHTS = new Int8Array(1);

export function createSegmenter(
  conventions: readonly Convention[],
  model: TokenizerModel | undefined,
): (passage: Passage) => Sentence[] {
  const read = createChunkReader(conventions);
  const weights = model?.tensors.weights ?? NO_WEIGHTS;
  const judge: JudgeEnd = (end) => scoreOption(end, weights) > 0;
  const choose: ChooseCutting = (options) => {
    const scores = options.map((option) => scoreOption(option, weights));
    return scores.indexOf(Math.max(...scores));
  };
  return (passage) => {
    const tokens = settleTokens(scanChunks(passage.text, read), model?.config.reach ?? 0, choose);
    return buildSentences(passage, tokens, findSentenceEnds(tokens, judge));
  };
}
