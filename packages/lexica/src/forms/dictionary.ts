import { definePlugin, readTextFile, sentencesOf, type Reading, type Word } from '@ebro/core';
import * as z from 'zod';
import { parseFormLexicon } from './file.ts';
import { buildFormLexicon } from './lexicon.ts';

/** The tagger's choice stands if the dictionary allows it; otherwise the first reading wins. */
function revise(word: Word, readings: readonly Reading[]): void {
  const fitting = readings.filter(
    ({ upos = word.upos, xpos = word.xpos }) => upos === word.upos && xpos === word.xpos,
  );
  const reading = fitting.find(({ feats }) => feats === word.feats) ?? fitting.at(0) ?? readings[0];
  const isRetagged = reading.upos !== undefined && reading.upos !== word.upos;
  word.feats = reading.feats ?? (isRetagged ? undefined : word.feats);
  word.lemma = reading.lemma ?? word.lemma;
  word.upos = reading.upos ?? word.upos;
  word.xpos = reading.xpos ?? word.xpos;
}

/** A user's full-form list: it gives candidates, and corrects the tags and lemmas before it. */
export const dictionary = definePlugin({
  name: 'dictionary',
  requires: ['words'],
  provides: ['candidates'],
  revises: ['upos', 'feats', 'xpos', 'lemma'],
  options: z.strictObject({ file: z.string() }),
  async load({ host, options, available, writes }) {
    const entries = await parseFormLexicon(await readTextFile(host, options.file));
    const lexicon = buildFormLexicon(entries);
    const isTagged = available.has('upos') || available.has('xpos');
    return {
      process(passages) {
        for (const { words } of sentencesOf(passages)) {
          for (const word of words) {
            const readings = lexicon.get(word.form) ?? lexicon.get(word.form.toLowerCase());
            if (writes.has('candidates')) word.candidates = readings;
            if (readings && isTagged) revise(word, readings);
          }
        }
      },
    };
  },
});
