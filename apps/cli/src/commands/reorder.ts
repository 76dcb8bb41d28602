import type { Command } from 'commander';
import { addRunOptions, outputOf, runJob, type RunFlags } from '../run/command.ts';
import { specOf } from '../spec.ts';

export function define(command: Command): void {
  addRunOptions(command, 'text')
    .requiredOption('--order <rules>', 'crego, one, random or a rule file')
    .action((files: string[], flags: RunFlags & { order: string }) => {
      const output = { ...outputOf(flags, 'text'), reordered: true };
      const spec = specOf(flags, { reordering: { order: flags.order, seed: flags.seed } });
      return runJob(files, flags, {
        // Plain text shows no lemmas or trees, so it does not pay for them.
        pipeline: {
          ...spec,
          layers:
            output.format === 'text' ? ['order'] : ['upos', 'feats', 'lemma', 'tree', 'order'],
        },
        output,
        keep: 'present',
      });
    });
}
