import type { Document, Sentence } from '@ebro/core';
import type { ExampleReport } from '@ebro/sentiment-rules';

export type Tagger = 'neural' | 'hmm' | 'brill';

/** What the page asks of its worker. */
export interface Question {
  text: string;
  language: string;
  tagger: Tagger;
  against?: Tagger;
  /** The pack's rules.yaml, once it is edited. */
  rules?: string;
}

export interface Analysis {
  document: Document;
  /** The same sentences from the other tagger. */
  against?: Sentence[];
  shippedRules: string;
  /** What is wrong with the edited rules. The last ones that worked then stand in for them. */
  fault?: { message: string; line?: number };
  examples: ExampleReport;
}

export type Answer = Analysis | { failure: string };
