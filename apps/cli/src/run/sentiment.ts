import type { Command } from 'commander';
import { collect } from '../options.ts';
import { specOf } from '../spec.ts';
import type { RunFlags } from './command.ts';
import type { Job } from './job.ts';
import type { OutputSpec } from './writers.ts';

export interface SentimentFlags extends RunFlags {
  explain?: boolean;
  binary?: boolean;
  rules?: string;
  lexicon?: string[];
}

export function addSentimentOptions(command: Command): Command {
  return command
    .option('--explain', 'say which words and rules gave each result')
    .option('--binary', 'never say neutral')
    .option('--rules <sisa|file>', "the four SISA operations alone, or a rule file's")
    .option(
      '--lexicon <file>',
      "polarity entries that add to or override the pack's (repeatable)",
      collect,
    );
}

export function sentimentJob(flags: SentimentFlags, output: OutputSpec): Omit<Job, 'keep'> {
  const { binary, rules, lexicon: files } = flags;
  const settings = { ...(rules && { rules: { rules } }), ...(files && { polarity: { files } }) };
  // A page highlights the reasons, so it always asks for them.
  const explain = flags.explain ?? output.format === 'html';
  return {
    pipeline: { ...specOf(flags, settings), explain, binary },
    output: { ...output, explain },
  };
}
