import type { Layer } from '@ebro/core';
import type { Command } from 'commander';
import { addRunOptions, keepOption, outputOf, runJob } from '../run/command.ts';
import { addSentimentOptions, sentimentJob, type SentimentFlags } from '../run/sentiment.ts';

export function define(command: Command): void {
  addSentimentOptions(addRunOptions(command, 'conllu'))
    .addOption(keepOption())
    .action((files: string[], flags: SentimentFlags & { keep?: Layer[] }) => {
      const job = sentimentJob(flags, outputOf(flags, 'conllu'));
      return runJob(files, flags, { ...job, keep: flags.keep ?? [] });
    });
}
