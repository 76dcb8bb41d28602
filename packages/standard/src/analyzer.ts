import {
  createPipeline,
  MAX_PASSAGE_LENGTH,
  passagesOf,
  type Document,
  type Pack,
  type Pipeline,
} from '@ebro/core';
import { compose } from './compose.ts';
import type { Options } from './options.ts';

/** The pipeline of one language. */
export interface Analyzer extends Pipeline {
  /** As `analyze` for each text, but faster on short ones. Their ids count from 1. */
  analyzeAll(texts: Iterable<string>): Generator<Document>;
}

export interface Text {
  id: string;
  text: string;
}

/** Groups items into batches of about one passage's length, which keeps the network busy. */
export class Batcher<T extends Text> {
  #items: T[] = [];
  #length = 0;

  /** The batch that `item` completes, or else an empty one. */
  push(item: T): T[] {
    this.#items.push(item);
    this.#length += item.text.length + 1;
    return this.#length >= MAX_PASSAGE_LENGTH ? this.end() : [];
  }

  end(): T[] {
    this.#length = 0;
    return this.#items.splice(0);
  }
}

export function analyzeBatch(pipeline: Pipeline, texts: readonly Text[]): Document[] {
  const passages = texts.map(({ id, text }) =>
    text.length > MAX_PASSAGE_LENGTH ? undefined : passagesOf(text, id)[0],
  );
  if (texts.length > 0) pipeline.process(passages.filter((passage) => passage !== undefined));
  return texts.map(({ id, text }, index) => {
    const passage = passages[index];
    if (!passage) return pipeline.analyze(text, id);
    const { lang, sentences, tally = [] } = passage;
    const sentiment = pipeline.conclude(tally, pipeline.explain(passage));
    return { id, text, lang, sentences, sentiment };
  });
}

export async function loadAnalyzer(pack: Pack | undefined, options: Options): Promise<Analyzer> {
  const { steps, omit } = await compose(pack, options);
  const pipeline = await createPipeline(steps, { ...options, pack, omit });
  return Object.freeze({
    ...pipeline,
    *analyzeAll(texts: Iterable<string>) {
      const batcher = new Batcher();
      let count = 0;
      for (const text of texts) {
        yield* analyzeBatch(pipeline, batcher.push({ id: String(++count), text }));
      }
      yield* analyzeBatch(pipeline, batcher.end());
    },
  });
}
