import { definePlugin, type Layer, type Plugin } from '@ebro/core';
import * as z from 'zod';
import { createConverter, isUniversal } from './convert.ts';
import { loadTagset } from './load.ts';

export interface RetagOptions {
  from: string;
  to: string;
}

export const retag: Plugin<RetagOptions> = definePlugin({
  name: 'retag',
  requires: ['words'],
  provides: ['upos', 'feats', 'xpos'],
  revises: ['upos', 'feats', 'xpos'],
  options: z.strictObject({ from: z.string().default('ud'), to: z.string().default('ud') }),

  async load({ host, options, writes }) {
    const [from, to] = await Promise.all(
      [options.from, options.to].map((t) => loadTagset(t, host)),
    );
    const fillsUniversal = !isUniversal(from) && (isUniversal(to) || writes.has('upos'));
    const converter = createConverter(from, to, fillsUniversal);
    const provides: Layer[] = fillsUniversal ? ['upos', 'feats'] : [];
    return {
      requires: [isUniversal(from) ? 'upos' : 'xpos'],
      provides: isUniversal(to) ? provides : [...provides, 'xpos'],
      process(passages) {
        for (const { sentences } of passages) {
          for (const sentence of sentences) converter.convert(sentence);
        }
      },
    };
  },
});
