import type { Command } from 'commander';
import { define as defineEmbeddings } from './train/embeddings.ts';
import { define as definePlugin } from './train/plugin.ts';
import { define as defineReordering } from './train/reordering.ts';
import { define as defineSentiment } from './train/sentiment.ts';

/** The trainers whose input is not an annotated corpus. Each has options of its own. */
const SUBCOMMANDS: Record<string, { summary: string; define(command: Command): void }> = {
  sentiment: { summary: 'learn a classifier from labelled texts', define: defineSentiment },
  reordering: { summary: 'induce rules from a parallel corpus', define: defineReordering },
  embeddings: { summary: 'learn word vectors from raw text', define: defineEmbeddings },
};

export function define(command: Command): void {
  definePlugin(command.enablePositionalOptions());
  for (const [name, entry] of Object.entries(SUBCOMMANDS)) {
    entry.define(command.command(name).description(entry.summary));
  }
}
