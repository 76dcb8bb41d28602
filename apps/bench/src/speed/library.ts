// The child process that times one task through the library: `library.mjs TASK CLOCK`.
import { readFileSync } from 'node:fs';
import {
  createSentence,
  decodeModel,
  sentencesOf,
  train,
  type Document,
  type Pack,
} from '@ebro/core';
import * as formats from '@ebro/formats';
import { builtInPlugin, load, type Options } from '@ebro/standard';

export type Clock = 'wall' | 'cpu';

export interface Pipeline {
  /** Several packs are chosen among. */
  packs: readonly string[];
  options?: Options;
  model?: string;
}

/** Every task reads `file`, which has a text a line unless the task needs more. */
export type Task = { file: string; repeats?: number } & (
  | ({ kind: 'analyze' | 'latency' | 'tag' | 'annotate' } & Pipeline)
  | { kind: 'read'; format: formats.InputFormat }
  | { kind: 'write'; format: formats.OutputFormat | 'table' | 'html' }
  | { kind: 'eval'; system: string }
  | { kind: 'train'; plugin: string; options?: object }
  | { kind: 'induce'; toward: string }
);

/** The steps of a task, with its files read and its models loaded. The median step is its time. */
type Steps = (() => unknown)[];

const BATCH_SENTENCES = 500;
const CHUNK_BYTES = 65_536;

function linesOf(file: string): string[] {
  return readFileSync(file, 'utf8').trimEnd().split('\n');
}

function chunksOf(file: string): Uint8Array[] {
  const bytes = readFileSync(file);
  return Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) =>
    bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  );
}

function open(name: string): Promise<formats.Input> {
  return formats.openInput(
    { name, bytes: chunksOf(name) },
    name.endsWith('.jsonl') ? { labelColumn: 'label' } : {},
  );
}

async function documentsOf(file: string): Promise<Document[]> {
  return formats.readDocuments(await open(file));
}

async function importPack(id: string): Promise<Pack> {
  return ((await import(`@ebro/lang-${id}`)) as { default: Pack }).default;
}

async function drain(items: AsyncIterable<unknown> | Iterable<unknown>): Promise<unknown> {
  let last;
  for await (const item of items) last = item;
  return last;
}

async function prepareAnalysis(task: Task & Pipeline): Promise<Steps> {
  const { kind, file, model } = task;
  const packs = await Promise.all(task.packs.map(importPack));
  const options = { ...task.options, models: model ? [decodeModel(readFileSync(model))] : [] };
  if (packs.length > 1) {
    const [analyzer, texts] = [await load(packs, options), linesOf(file)];
    await analyzer.pipeline(packs[0].id);
    return [() => drain(analyzer.analyzeAll(texts))];
  }
  const analyzer = await load(packs[0], options);
  if (kind === 'analyze' || kind === 'latency') {
    const texts = linesOf(file);
    if (kind === 'analyze') return [() => drain(analyzer.analyzeAll(texts))];
    return texts.map((text) => () => analyzer.analyze(text));
  }
  const sentences =
    kind === 'tag'
      ? linesOf(file).map((line) => createSentence(line.split(' ')))
      : sentencesOf(await documentsOf(file));
  return [
    () => {
      for (let at = 0; at < sentences.length; at += BATCH_SENTENCES) {
        analyzer.annotate(sentences.slice(at, at + BATCH_SENTENCES));
      }
    },
  ];
}

async function prepareWriting({ file, format }: Task & { kind: 'write' }): Promise<Steps> {
  const { createDisplay, createRenderer } = await import('@ebro/render');
  const input = await open(file);
  const pieces: formats.Piece[] = [];
  for await (const batch of input.batches) pieces.push(...batch);
  const content = 'annotation' as const;
  return [
    async () => {
      const isDisplay = format === 'table' || format === 'html';
      const serialize = isDisplay
        ? createRenderer({ format, content })
        : formats.createSerializer({ format, content });
      const writer: Pick<formats.Writer<formats.Part>, 'begin' | 'write'> & { end(): unknown } =
        isDisplay
          ? createDisplay({ format, content })
          : await formats.createWriter({ format, content });
      writer.begin(input);
      for (const piece of pieces) {
        const output = formats.joinOutput(writer.write(piece, serialize(piece.passage)));
        // Encoding makes the engine join the strings that it would otherwise leave as ropes.
        if (typeof output === 'string') Buffer.from(output);
      }
      await writer.end();
    },
  ];
}

async function prepareTraining(task: Task & { kind: 'train' }): Promise<Steps> {
  const plugin = await builtInPlugin(task.plugin);
  let documents = await documentsOf(task.file);
  if (plugin.provides.includes('sentiment')) {
    const analyzer = await load(await importPack('es'), { layers: ['opinion'] });
    documents = documents.map(({ text, label }) => ({ ...analyzer.analyze(text), label }));
  }
  return [() => train(plugin, { train: documents, options: task.options })];
}

async function prepare(task: Task): Promise<Steps> {
  const read = async (file: string): Promise<Document['sentences']> =>
    sentencesOf(await documentsOf(file));
  switch (task.kind) {
    case 'read': {
      const source = { name: task.file, bytes: chunksOf(task.file) };
      return [async () => drain((await formats.openInput(source, task)).batches)];
    }
    case 'write':
      return prepareWriting(task);
    case 'train':
      return prepareTraining(task);
    case 'eval': {
      const { scoreAnnotation } = await import('@ebro/evaluation');
      const [gold, system] = [await read(task.file), await read(task.system)];
      return [() => scoreAnnotation(gold, system)];
    }
    case 'induce': {
      const { induceRules } = await import('@ebro/reordering');
      const [text, toward] = [await read(task.file), await read(task.toward)];
      return [() => induceRules(text, toward)];
    }
    default:
      return prepareAnalysis(task);
  }
}

function now(clock: Clock): number {
  const { user, system } = process.cpuUsage();
  return clock === 'cpu' ? (user + system) / 1e6 : performance.now() / 1000;
}

const task = JSON.parse(process.argv[2]) as Task;
const clock = process.argv[3] as Clock;
const times: number[] = [];
for (const step of await prepare(task)) {
  for (let count = 0; count < (task.repeats ?? 1); count++) {
    const start = now(clock);
    await step();
    times.push(now(clock) - start);
  }
}
console.log(times.sort((a, b) => a - b)[times.length >> 1]);
