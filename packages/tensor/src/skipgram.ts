import { EbroError, type Host, type Progress, type Random } from '@ebro/core';
import { roundUp } from './heap.ts';
import { compile } from './kernels.ts';
import { WASM } from './skipgram.generated.ts';

const PAGE = 65_536;
const MAX_PAGES = 32_768;
/** Tokens that a thread takes between two reports of progress. */
const SHARE = 1_000_000;
/** Fewer tokens than this do not repay starting a thread. */
const MIN_SHARE = 20_000;

// A data URL needs no file beside the bundle.
const THREAD = `data:text/javascript,${encodeURIComponent(`
export const run = async ({ module, memory, parameters }) =>
  (await WebAssembly.instantiate(module, { env: { memory } })).exports.train(...parameters);`)}`;

/** The exports of assembly/skipgram.ts, where their parameters are named. */
interface SkipGramKernel {
  scratchBytes: (step: number) => number;
  fillUniform: (to: number, count: number, scale: number, seed: number) => void;
  train: (...parameters: number[]) => void;
}

export interface SkipGramData {
  /** Word numbers, with −1 after each sentence. */
  tokens: Int32Array;
  /** Word w is the mean of the rows `parts[starts[w]…starts[w + 1]]`, of `rows` in all. */
  starts: Int32Array;
  parts: Int32Array;
  rows: number;
  /** For each word, the probability that an occurrence is used. */
  keep: Float32Array;
  /** Negative samples are drawn evenly from these word numbers. */
  noise: Int32Array;
}

export interface SkipGramSettings {
  dimensions: number;
  window: number;
  /** At most 127. */
  negatives: number;
  epochs: number;
  /** Falls to zero by the end. */
  rate: number;
  threads: number;
  host: Host;
  random: Random;
  onProgress?: (progress: Progress) => void;
}

interface Workspace {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  kernel: SkipGramKernel;
  inputs: number;
  /** The first parameters of `train`. */
  layout: number[];
  scratches: number[];
}

/** The first page holds the kernel's constants, and each array has pages of its own. */
async function createWorkspace(
  data: SkipGramData,
  step: number,
  threads: number,
): Promise<Workspace> {
  const module = await compile(WASM);
  const memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true });
  const instance = await WebAssembly.instantiate(module, { env: { memory } });
  const kernel = instance.exports as unknown as SkipGramKernel;
  const zeros = (bytes: number): number => {
    const pages = Math.ceil(bytes / PAGE);
    if (memory.buffer.byteLength / PAGE + pages > MAX_PAGES) {
      const remedy = 'Use less text, or fewer dimensions or n-grams';
      throw new EbroError('limit', 'training needs over 2 GiB', remedy);
    }
    return memory.grow(pages) * PAGE;
  };
  const copy = (array: Int32Array | Float32Array): number => {
    const at = zeros(array.byteLength);
    new Uint8Array(memory.buffer).set(
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
      at,
    );
    return at;
  };
  const inputs = zeros(data.rows * step);
  const outputs = zeros(data.keep.length * step);
  const tables = [data.starts, data.parts, data.keep, data.noise].map(copy);
  const layout = [inputs, outputs, step, ...tables, data.noise.length, copy(data.tokens)];
  const scratches = Array.from({ length: threads }, () => zeros(kernel.scratchBytes(step)));
  return { module, memory, kernel, inputs, layout, scratches };
}

/** The learned rows, one after another. With one thread, the same `random` gives the same rows. */
export async function trainSkipGram(
  data: SkipGramData,
  { dimensions, window, negatives, epochs, rate, host, random, ...settings }: SkipGramSettings,
): Promise<Float32Array> {
  const { length } = data.tokens;
  const total = length * epochs;
  const threads = Math.min(settings.threads, Math.ceil(length / MIN_SHARE));
  const step = roundUp(dimensions, 8) * 4;
  const workspace = await createWorkspace(data, step, threads);
  const { module, memory, kernel, inputs, layout, scratches } = workspace;
  const seed = (): number => (random() * 2 ** 32) | 0;
  for (let row = 0; row < data.rows; row++) {
    kernel.fillUniform(inputs + row * step, dimensions, 1 / dimensions, seed());
  }

  const rounds = Math.ceil(length / (threads * SHARE));
  const boundary = (share: number): number => Math.floor((length * share) / (rounds * threads));
  const rateAt = (round: number): number => rate * (1 - round / (rounds * epochs));
  for (let round = 0; round < rounds * epochs; round++) {
    const jobs = scratches.map((scratch, thread) => {
      const share = (round % rounds) * threads + thread;
      const stretch = [boundary(share), boundary(share + 1), rateAt(round), rateAt(round + 1)];
      return [...layout, window, negatives, scratch, ...stretch, seed()];
    });
    const start = (parameters: number[]): Promise<unknown> =>
      host.runInThread(new URL(THREAD), { module, memory, parameters });
    if (threads === 1) kernel.train(...jobs[0]);
    else await Promise.all(jobs.map(start));
    settings.onProgress?.({ done: Math.round((total * (round + 1)) / (rounds * epochs)), total });
  }

  const learned = new Float32Array(data.rows * dimensions);
  for (let row = 0; row < data.rows; row++) {
    learned.set(new Float32Array(memory.buffer, inputs + row * step, dimensions), row * dimensions);
  }
  return learned;
}
