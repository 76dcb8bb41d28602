import type { Command } from 'commander';

interface Entry {
  summary: string;
  /** `define` gives the command its arguments, options and action. */
  load(): Promise<{ define(command: Command): void }>;
}

/** In the order of `ebro --help`. Only the command that runs is loaded. */
export const COMMANDS: Record<string, Entry> = {
  packs: {
    summary: 'list the language packs with their licences',
    load: () => import('./commands/packs.ts'),
  },
};
