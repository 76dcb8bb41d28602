import { expect, test } from 'vitest';
import * as z from 'zod';
import { createPipeline, createSentence, definePlugin, lineage, locate } from './index.ts';

const splitter = definePlugin({
  name: 'splitter',
  requires: [],
  provides: ['words'],
  load: async () => ({
    process(passages) {
      for (const p of passages) p.sentences = [createSentence(p.text.trim().split(' '), p.offset)];
    },
  }),
});

const labeller = (name, provides) =>
  definePlugin({
    name,
    requires: ['words'],
    provides,
    options: z.strictObject({ label: z.string().default(name) }),
    load: async ({ options, writes }) => ({
      process(passages) {
        for (const word of passages.flatMap((p) => p.sentences).flatMap((s) => s.words)) {
          for (const layer of writes) word[layer] = options.label;
        }
      },
    }),
  });

test('the first plugin to provide a layer owns it', async () => {
  const steps = [splitter, labeller('a', ['upos']), labeller('b', ['upos', 'lemma', 'xpos'])];
  const pipeline = await createPipeline(steps, { omit: ['xpos'] });
  expect(pipeline.analyze('hola').sentences[0].words).toEqual([
    { form: 'hola', token: 0, upos: 'a', lemma: 'b' },
  ]);
});

test('a missing layer and a wrong option are named', async () => {
  const plugin = labeller('a', ['upos']);
  await expect(createPipeline([plugin])).rejects.toThrow(/"a" needs words/);
  await expect(createPipeline([splitter, { plugin, options: { label: 1 } }])).rejects.toThrow(
    /^a\.label: /,
  );
  await expect(createPipeline([{ plugin: splitter, options: { x: 1 } }])).rejects.toThrow(
    /no options/,
  );
});

test("a long document's result is folded over its passages", async () => {
  const counter = definePlugin({
    name: 'counter',
    requires: ['words'],
    provides: ['sentiment'],
    load: async () => ({
      process: (passages) => passages.forEach((p) => (p.tally = [p.sentences[0].words.length])),
      conclude: ([raw]) => ({ label: 'long', score: 0, raw }),
    }),
  });
  const document = (await createPipeline([splitter, counter])).analyze('uno '.repeat(30_000));
  expect(document.sentences.length).toBeGreaterThan(1);
  expect(document.sentiment).toEqual({ label: 'long', score: 0, raw: 30_000 });
});

test('a pack inherits files, and a cycle of packs is refused', () => {
  const pack = (id, files, ...parents) => ({
    id,
    files,
    extends: parents,
    locate: (file) => new URL(`file:///${id}/${file}`),
  });
  const base = pack('base', ['a', 'b']);
  const child = pack('child', ['b'], base);
  expect(['a', 'b', 'c'].map((file) => locate(child, file)?.pathname)).toEqual([
    '/base/a',
    '/child/b',
    undefined,
  ]);
  base.extends.push(child);
  expect(() => lineage(child)).toThrow(/cycle/);
});
