import { decodeFile, type TextFile } from './text.ts';

/** What differs between Node and the browser. `@ebro/core/host` exports the right one. */
export interface Host {
  /** A path or URL. Rejects with an `EbroError` that names the file. */
  read(location: string | URL): Promise<Uint8Array>;
  /** The location as a user would write it. */
  nameOf(location: string | URL): string;
  /** How many threads can share memory and run at once. */
  readonly threads: number;
  /** Calls the module's `run(input)` in a new thread, and resolves with what it returns. */
  runInThread(module: URL, input: unknown): Promise<unknown>;
}

export async function readTextFile(host: Host, location: string | URL): Promise<TextFile> {
  return decodeFile(host.nameOf(location), await host.read(location));
}
