import './jitless.ts';
import { messageOf } from '@ebro/core';
import type { Answer, Question } from '../protocol.ts';
import { analyze } from './analyze.ts';

onmessage = async ({ data }: MessageEvent<Question>) => {
  const answer: Answer = await analyze(data).catch((error: unknown) => ({
    failure: messageOf(error),
  }));
  postMessage(answer);
};
