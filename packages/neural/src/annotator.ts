import { EbroError, type Layer, type Model, type Word } from '@ebro/core';
import { Heap, Sequences } from '@ebro/tensor';
import { batchesOf, wordsOf } from './batches.ts';
import { featureDecoder, tagDecoder, type Decoder } from './decoders.ts';
import { Encoder, MAX_LOOK_UP } from './encoder.ts';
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

type Batch = readonly { words: readonly Word[] }[];

/** Runs of batches whose words the encoder can look up at once. */
function roundsOf(batches: readonly Batch[]): Batch[][] {
  const rounds: Batch[][] = [];
  let room = 0;
  for (const batch of batches) {
    const size = batch.reduce((sum, { words }) => sum + words.length, 0);
    if (size > room) {
      rounds.push([]);
      room = MAX_LOOK_UP;
    }
    rounds[rounds.length - 1].push(batch);
    room -= size;
  }
  return rounds;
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
  const annotateRound = (batches: readonly Batch[]): void => {
    const lists = batches.map(wordsOf);
    let slots = encoder.lookUp(([] as Word[]).concat(...lists));
    batches.forEach((batch, index) => {
      const words = lists[index];
      heap.scoped(() => {
        const lengths = Array.from(batch, (sentence) => sentence.words.length);
        const sequences = new Sequences(heap, lengths);
        const states = encoder.encode(slots, sequences);
        for (const decode of decoders.values()) decode(words, states, sequences);
      });
      slots += words.length * Int32Array.BYTES_PER_ELEMENT;
    });
  };
  return {
    provides: [...decoders.keys()],
    annotate(sentences) {
      for (const round of roundsOf(batchesOf(sentences, BATCH_WORDS))) {
        heap.scoped(() => {
          annotateRound(round);
        });
      }
    },
  };
}
