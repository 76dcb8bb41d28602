import { createPipeline, createSentence } from '@ebro/core';
import es from '@ebro/lang-es';
import { load } from '@ebro/standard';
import { hmm } from '@ebro/tagger-hmm';
import { expect, test } from 'vitest';

const given = ['tokens', 'words'];
const tag = (pipeline, form) =>
  pipeline.annotate([createSentence(['Ayer', form, 'mucho', '.'])]).sentences[0].words[1];

test("the HMM asks the pack's analyser about words that it has never seen", async () => {
  const narrowed = await load(es, { tagger: 'hmm', given, layers: ['upos', 'feats'] });
  const alone = await createPipeline([hmm], { pack: es, given });
  const forms = ['cenaste', 'dormiste', 'bailaste'];
  const addressed = (pipeline) =>
    forms.filter((form) => /Person=2.*Tense=Past/.test(tag(pipeline, form).feats ?? ''));
  expect(addressed(narrowed)).toEqual(forms);
  expect(addressed(alone)).not.toEqual(forms);
});
