import type { Layer } from '@ebro/core';
import type { Command } from 'commander';
import { addRunOptions, outputOf, keepOption, runJob, type RunFlags } from '../run/command.ts';
import { specOf } from '../spec.ts';

export function define(command: Command): void {
  addRunOptions(command, 'conllu')
    .option(
      '--tagset <name>',
      "also write tags in eagles, penn, crater, galena, cuban or a YAML file's tagset",
    )
    .addOption(keepOption())
    .action((files: string[], flags: RunFlags & { tagset?: string; keep?: Layer[] }) => {
      const spec = specOf(flags, flags.tagset ? { retag: { to: flags.tagset } } : {});
      return runJob(files, flags, {
        pipeline: { ...spec, layers: ['upos', 'feats', 'lemma'] },
        output: {
          ...outputOf(flags, 'conllu'),
          tagColumn: flags.tagset && flags.tagset !== 'ud' ? 'xpos' : undefined,
        },
        keep: flags.keep ?? [],
      });
    });
}
