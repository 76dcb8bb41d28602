import { WASM } from './kernels.generated.ts';

type Kernel = (...parameters: number[]) => void;

/** The exports of assembly/index.ts, where their parameters are named. */
export interface Kernels {
  memory: WebAssembly.Memory;
  heapBase: () => number;
  pack: Kernel;
  product: Kernel;
  lstmForward: Kernel;
  lstmBackward: Kernel;
  addScaled: Kernel;
  addWherePositive: Kernel;
  addDropped: Kernel;
  sumOfSquares: (from: number, bytes: number) => number;
  adam: Kernel;
  packFixed: (...parameters: number[]) => number;
  productFixed: Kernel;
  lstmFixed: Kernel;
  sumRowsFixed: Kernel;
  rectifySumFixed: Kernel;
  addFixed: Kernel;
  argmaxFixed: (values: number, count: number) => number;
}

export function compile(base64: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** The kernels over a new memory. */
export async function instantiateKernels(): Promise<Kernels> {
  const instance = await WebAssembly.instantiate(await (compiled ??= compile(WASM)));
  return instance.exports as unknown as Kernels;
}
