import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'tsdown';
import type { Clock, Task } from './library.ts';

const BENCH = join(import.meta.dirname, '../..');
export const EBRO = [process.execPath, join(BENCH, '../cli/bin/ebro.js')];

export interface Timing {
  seconds: number;
  /** The process's peak resident memory, where GNU time is there to tell it. */
  megabytes?: number;
}

/** What a command prints, or nothing if it is not installed or fails. */
export function outputOf(program: string, ...parameters: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, parameters, { encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

/** Times child processes, one at a time, each on one core unless it says otherwise. */
export class Runner {
  readonly #folder = mkdtempSync(join(tmpdir(), 'ebro-speed-'));
  readonly #core = outputOf('taskset', '-cp', String(process.pid))?.match(/\d+(?=\s*$)/)?.[0];
  readonly #hasTime = outputOf('time', '-f', '%M', process.execPath, '--version') !== undefined;
  readonly #done = new Map<string, Timing & { output: string }>();

  private constructor(readonly clock: Clock) {}

  /** Compiles the library's driver alone, so that it runs on the packages as they were built. */
  static async open(clock: Clock): Promise<Runner> {
    await build({
      config: false,
      cwd: BENCH,
      entry: 'src/speed/library.ts',
      deps: { neverBundle: [/^@ebro\//] },
      dts: false,
      logLevel: 'warn',
    });
    return new Runner(clock);
  }

  get method(): string {
    const time = this.clock === 'cpu' && this.#hasTime ? 'Processor time' : 'Time on the clock';
    return `${time}, ${this.#core ? 'pinned' : 'not pinned'} to one core. A word is a word of Universal Dependencies, punctuation included. The library's times leave loading out; the command's are of the whole process.`;
  }

  path(name: string): string {
    return join(this.#folder, name);
  }

  write(name: string, text: string): string {
    writeFileSync(this.path(name), text);
    return this.path(name);
  }

  /** Runs a command once, however often it is asked for. A failure is reported, and gives NaN. */
  time(command: string[], { pinned = true, prints = false } = {}): Timing & { output: string } {
    const key = JSON.stringify([command, pinned]);
    const result = this.#done.get(key) ?? this.#spawn(command, pinned, prints);
    this.#done.set(key, result);
    return result;
  }

  /** Each command's median. They take turns, so that the machine's slow spells fall on all alike. */
  medians(commands: readonly string[][], rounds: number): Timing[] {
    const runs = Array.from({ length: rounds }, () =>
      commands.map((command) => this.#spawn(command, true, false)),
    );
    return commands.map(
      (_, at) => runs.map((round) => round[at]).sort((a, b) => a.seconds - b.seconds)[rounds >> 1],
    );
  }

  /** For a command too short to be timed once. */
  median(command: string[]): Timing {
    return this.medians([command], 7)[0];
  }

  command(...parameters: string[]): Timing {
    return this.time([...EBRO, ...parameters]);
  }

  /** For a program that times its own work, and prints the seconds of each part on a line. */
  parts(command: string[]): (part: number) => Timing {
    const { output, megabytes } = this.time([...command, this.clock], { prints: true });
    return (part) => ({ seconds: parseFloat(output.split('\n')[part]), megabytes });
  }

  library(task: Task): Timing {
    return this.parts([process.execPath, join(BENCH, 'dist/library.mjs'), JSON.stringify(task)])(0);
  }

  close(): void {
    rmSync(this.#folder, { recursive: true });
  }

  #spawn(command: string[], pinned: boolean, prints: boolean): Timing & { output: string } {
    const usage = this.path('usage');
    const [program, ...parameters] = [
      ...(pinned && this.#core ? ['taskset', '-c', this.#core] : []),
      ...(this.#hasTime ? ['time', '-f', '%e %U %S %M', '-o', usage] : []),
      ...command,
    ];
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(program, parameters, {
      cwd: BENCH,
      encoding: 'utf8',
      stdio: ['ignore', prints ? 'pipe' : 'ignore', 'pipe'],
    });
    const seconds = (performance.now() - start) / 1000;
    if (status !== 0) {
      console.error(`Failed: ${command.join(' ')}\n${stderr}`);
      process.exitCode = 1;
      return { seconds: NaN, output: '' };
    }
    if (!this.#hasTime) return { seconds, output: stdout };
    const [wall, user, system, kilobytes] = readFileSync(usage, 'utf8').split(' ').map(Number);
    const onProcessor = pinned && this.clock === 'cpu';
    return {
      seconds: onProcessor ? user + system : wall,
      megabytes: kilobytes / 1024,
      output: stdout,
    };
  }
}
