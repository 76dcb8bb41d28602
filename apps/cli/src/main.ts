import { createRequire } from 'node:module';
import { messageOf } from '@ebro/core';
import { Command, CommanderError } from 'commander';
import { isEbroError, note } from './messages.ts';
import { COMMANDS } from './registry.ts';

const USAGE_STATUS = 2;

async function createProgram(parameters: readonly string[]): Promise<Command> {
  const manifest = createRequire(import.meta.url)('../package.json') as { version: string };
  const chosen = parameters.find((word) => word !== 'help' && !word.startsWith('-'));
  const help = chosen && Object.hasOwn(COMMANDS, chosen) ? `ebro ${chosen} --help` : 'ebro --help';
  const program = new Command('ebro')
    .description('Words, tags, lemmas, trees and sentiment for the Iberian languages and English')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      outputError(message) {
        note(`${message.replace(/^error: |\.?\s*$/g, '')}. See "${help}".`);
      },
    });
  for (const [name, entry] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(entry.summary);
    if (name === chosen) (await entry.load()).define(command);
  }
  return program;
}

/** Prints the failure on one line and gives the exit status. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE_STATUS;
  if (process.env.EBRO_DEBUG) console.error(error);
  if (isEbroError(error)) {
    note(error.message);
    return error.code === 'option' ? USAGE_STATUS : 1;
  }
  note(`unexpected failure: ${messageOf(error)}. Set EBRO_DEBUG=1 to see where.`);
  return 1;
}

export async function main(parameters: readonly string[]): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no failure.
    if (error.code === 'EPIPE') process.exit(0);
    note(`standard output: ${error.message}. Check where it goes, or use --out.`);
    process.exit(1);
  });
  process.stderr.on('error', () => undefined);
  process.on('uncaughtException', (error) => process.exit(report(error)));
  try {
    await (await createProgram(parameters)).parseAsync(parameters, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error);
  }
}
