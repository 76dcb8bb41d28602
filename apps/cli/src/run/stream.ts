import { addTally, heaviestReasons, LAYERS, type Pack, type Reason } from '@ebro/core';
import {
  joinOutput,
  type Input,
  type Output,
  type Part,
  type Piece,
  type Writer,
} from '@ebro/formats';
import { UNDETERMINED, type Multilingual } from '@ebro/standard';
import { counted, note } from '../messages.ts';
import type { Write } from '../output.ts';
import { announce } from '../packages.ts';
import { batchesOf, type Item } from './batches.ts';
import type { Dispatcher } from './dispatch.ts';
import type { Outcome } from './job.ts';

export interface Run {
  packs: readonly Pack[];
  analyzers: Multilingual;
  dispatcher: Dispatcher;
  writer: Writer<Part>;
  write: Write;
}

/** With every other layer given, a pipeline loads nothing but the stage that concludes. */
const ALL_BUT_SENTIMENT = LAYERS.filter((layer) => layer !== 'sentiment');

/** Turns outcomes into output, in order, and sums a long document's passages on the way. */
function createFormatter({
  analyzers,
  writer,
}: Run): (items: Item[], outcomes: Outcome[]) => Promise<Output> {
  let tally: number[] = [];
  let reasons: Reason[] | undefined;
  return async (items, outcomes) => {
    const output: Output[] = [];
    for (const [index, { item, lang }] of items.entries()) {
      const outcome = outcomes[index];
      let { sentiment } = outcome;
      if (outcome.tally) {
        if (item.first) [tally, reasons] = [[], undefined];
        addTally(tally, outcome.tally);
        if (outcome.reasons) reasons = heaviestReasons([...(reasons ?? []), ...outcome.reasons]);
        if (item.last) {
          sentiment = (await analyzers.pipeline(lang, ALL_BUT_SENTIMENT)).conclude(tally, reasons);
        }
      }
      output.push(writer.write(item, outcome.parts, item.last ? { lang, sentiment } : undefined));
    }
    return output;
  };
}

/** Reads, annotates and writes the inputs in order. Reading waits while too much is unwritten. */
export async function stream(inputs: AsyncIterable<Input>, run: Run): Promise<void> {
  const { packs, analyzers, dispatcher, writer, write } = run;
  const format = createFormatter(run);
  const unwritten: Promise<void>[] = [];
  let undetermined = 0;

  const enqueue = async (produce: () => Promise<Output> | Output): Promise<void> => {
    const written = Promise.resolve(unwritten.at(-1)).then(produce).then(joinOutput).then(write);
    unwritten.push(handled(written));
    while (unwritten.length > dispatcher.capacity()) await unwritten.shift();
  };

  try {
    for await (const input of inputs) {
      await enqueue(() => writer.begin(input));
      for await (const items of batchesOf(input, await analyzers.detector<Piece>())) {
        undetermined += items.filter(
          ({ item, lang }) => item.first && lang === UNDETERMINED,
        ).length;
        packs.filter(({ id }) => items.some(({ lang }) => lang === id)).forEach(announce);
        const tasks = items.map(({ item: { passage, first, last }, lang }) => {
          return { passage, lang, whole: first && last, annotated: input.annotated };
        });
        const outcomes = handled(dispatcher.annotate(tasks));
        await enqueue(async () => format(items, await outcomes));
      }
    }
  } finally {
    await unwritten.at(-1);
  }
  await write(await writer.end());
  if (undetermined > 0) {
    const ids = packs.map(({ id }) => id).join(', ');
    note(`${counted(undetermined, 'document')} in none of ${ids}: language "und", and no label`);
  }
}

/** The promise is awaited in its turn; until then its failure is not an unhandled one. */
function handled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => undefined);
  return promise;
}
