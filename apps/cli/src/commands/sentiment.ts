import type { Command } from 'commander';
import { addRunOptions, outputOf, runJob } from '../run/command.ts';
import { addSentimentOptions, sentimentJob, type SentimentFlags } from '../run/sentiment.ts';

export function define(command: Command): void {
  addSentimentOptions(addRunOptions(command, 'jsonl')).action(
    (files: string[], flags: SentimentFlags) => {
      const job = sentimentJob(flags, outputOf(flags, 'jsonl', 'sentiment'));
      return runJob(files, flags, { ...job, keep: 'present' });
    },
  );
}
