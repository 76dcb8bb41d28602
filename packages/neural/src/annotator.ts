import { EbroError, type Layer, type Model, type Word } from '@ebro/core';
import { Heap, Sequences } from '@ebro/tensor';
import { batchesOf, wordsOf } from './batches.ts';
import { featureDecoder, tagDecoder, type Decoder } from './decoders.ts';
import { Encoder } from './encoder.ts';
import type { Layout, TagHeadLayout } from './layout.ts';
import { treeDecoder } from './parser.ts';

const BATCH_WORDS = 384;

export interface Annotator {
  provides: Layer[];
  annotate(sentences: readonly { words: readonly Word[] }[]): void;
}

/** Where each corpus has its own tag head, that of `corpus`, or else the first. */
function headsFor({ heads }: Layout, corpus: string | undefined): TagHeadLayout[] {
  const corpora = heads.flatMap((head) => head.corpus ?? []);
  if (corpus !== undefined && !corpora.includes(corpus)) {
    const remedy =
      corpora.length > 0 ? `Name one of ${corpora.join(', ')}` : 'Leave the option out';
    throw new EbroError('option', `the model has no tag head for "${corpus}"`, remedy);
  }
  return heads.filter((head) => [undefined, corpus ?? corpora[0]].includes(head.corpus));
}

/** Runs a trained network for those of the `wanted` layers that it has. */
export async function createAnnotator(
  model: Model<Layout>,
  wanted: ReadonlySet<Layer>,
  corpus?: string,
): Promise<Annotator> {
  const heap = await Heap.create();
  const decoders = new Map<Layer, Decoder>();
  for (const head of headsFor(model.config, corpus)) {
    if (wanted.has(head.layer)) decoders.set(head.layer, tagDecoder(heap, model, head));
    if (wanted.has('feats') && head.bundles)
      decoders.set('feats', featureDecoder(heap, model, head));
  }
  const { parser } = model.config;
  if (wanted.has('tree') && parser) decoders.set('tree', treeDecoder(heap, model, parser));
  if (decoders.size === 0) return { provides: [], annotate: () => undefined };

  const encoder = new Encoder(heap, model);
  return {
    provides: [...decoders.keys()],
    annotate(sentences) {
      for (const batch of batchesOf(sentences, BATCH_WORDS)) {
        heap.scoped(() => {
          const words = wordsOf(batch);
          const lengths = batch.map((sentence) => sentence.words.length);
          const sequences = new Sequences(heap, lengths);
          const states = encoder.encode(words, sequences);
          for (const decode of decoders.values()) decode(words, states, sequences);
        });
      }
    },
  };
}
