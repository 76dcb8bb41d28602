import { EbroError, type TensorData } from '@ebro/core';
import { instantiateKernels, type Kernels } from './kernels.ts';

const PAGE = 65_536;
const GROWTH = 64 * PAGE;
const MAX_BYTES = 2 ** 31;

export function roundUp(count: number, multiple: number): number {
  return Math.ceil(count / multiple) * multiple;
}

/**
 * The kernels' memory, handed out like a stack. Addresses are in bytes.
 * Any allocation may replace the views, so take them from the heap after allocating.
 */
export class Heap {
  u8 = new Uint8Array();
  i16 = new Int16Array();
  i32 = new Int32Array();
  f32 = new Float32Array();
  /** The next free address. Setting it back frees what came after. */
  top: number;

  private constructor(readonly kernels: Kernels) {
    this.top = roundUp(kernels.heapBase(), 64);
  }

  static async create(): Promise<Heap> {
    return new Heap(await instantiateKernels());
  }

  /** Memory with anything in it. */
  reserve(bytes: number): number {
    const at = this.top;
    const top = at + roundUp(bytes, 64);
    // Kernels may read one vector past the end of their data.
    if (top + 64 > this.u8.length) this.#grow(top + 64);
    this.top = top;
    return at;
  }

  zeros(bytes: number): number {
    const at = this.reserve(bytes);
    this.u8.fill(0, at, at + bytes);
    return at;
  }

  copy({ buffer, byteOffset, byteLength }: TensorData): number {
    const at = this.reserve(byteLength);
    this.u8.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    return at;
  }

  /** Copies row numbers in as 32-bit integers. */
  indices(values: ArrayLike<number>): number {
    const at = this.reserve(values.length * 4);
    this.i32.set(values, at / 4);
    return at;
  }

  /** Frees whatever `work` allocates. */
  scoped<T>(work: () => T): T {
    const { top } = this;
    try {
      return work();
    } finally {
      this.top = top;
    }
  }

  #grow(bytes: number): void {
    if (bytes + GROWTH > MAX_BYTES) {
      throw new EbroError('limit', 'the network needs over 2 GiB', 'Make it or its input smaller');
    }
    const { memory } = this.kernels;
    memory.grow(roundUp(bytes - memory.buffer.byteLength, GROWTH) / PAGE);
    this.u8 = new Uint8Array(memory.buffer);
    this.i16 = new Int16Array(memory.buffer);
    this.i32 = new Int32Array(memory.buffer);
    this.f32 = new Float32Array(memory.buffer);
  }
}
