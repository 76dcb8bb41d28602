import type { Layer, Passage, Reason, Sentiment } from '@ebro/core';
import type { Part } from '@ebro/formats';
import type { PipelineSpec } from '../spec.ts';
import type { OutputSpec } from './writers.ts';

/** A whole run as plain JSON: what each thread needs to do its part. */
export interface Job {
  pipeline: PipelineSpec;
  output: OutputSpec;
  /** The layers of an annotated input that stay as they are. */
  keep: readonly Layer[] | 'present';
}

export interface Task {
  passage: Passage;
  lang: string;
  /** Whether the passage is all of its document. */
  whole: boolean;
  /** Whether the passage comes with its sentences. */
  annotated: boolean;
}

export interface Outcome {
  /** The passage's sentences, already in the output's format. */
  parts: Part[];
  /** For a whole document. */
  sentiment?: Sentiment;
  /** For a part of a document. */
  tally?: number[];
  reasons?: Reason[];
}

export type Annotate = (tasks: Task[]) => Promise<Outcome[]>;
