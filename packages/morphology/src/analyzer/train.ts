import {
  EbroError,
  groupBy,
  hashText,
  sentencesOf,
  type Document,
  type TrainingJob,
} from '@ebro/core';
import { rankGroups, weightOf } from '../collections.ts';
import { packTable } from '../hash-table.ts';
import { readGrammar, type Grammar, type Lexeme } from './grammar.ts';
import { trainGuesser, type Sample } from './guesser.ts';
import {
  MODEL_NAME,
  MODEL_VERSION,
  stemsOf,
  type AnalyzerConfig,
  type AnalyzerModel,
} from './model.ts';
import { createMatcher, inflect } from './transducer.ts';

/** A reading below this share of its form's occurrences is taken for an annotator's slip. */
const MIN_SHARE = 0.01;
/** A form seen this often has shown its readings, so nothing is guessed for it. */
const SETTLED = 12;
const RARE = 5;
const OPEN_CLASSES = 3;
/** News has few first and second persons, so the guesser also sees what the grammar generates. */
const GENERATED_WEIGHT = 0.02;

/** The distinct analyses in lower case, each weighing its count. Names and figures are left out. */
function samplesOf(documents: readonly Document[]): Sample[] {
  const samples = sentencesOf(documents).flatMap(({ words }) =>
    words.flatMap(({ form, lemma, upos, feats = '' }) => {
      if (!lemma || !upos || upos === 'PROPN' || /[\d\s]/.test(form + lemma)) return [];
      return { form: form.toLowerCase(), lemma: lemma.toLowerCase(), upos, feats, weight: 1 };
    }),
  );
  return rankGroups(samples, (s) => `${s.form} ${s.lemma} ${s.upos} ${s.feats}`).map((group) => ({
    ...group[0],
    weight: group.length,
  }));
}

/** The features among `names` that a lexeme's marked forms most often have. */
function inherentFeatures(samples: readonly Sample[], names: readonly string[]): string {
  const keep = ({ feats }: Sample): string =>
    feats
      .split('|')
      .filter((feature) => names.includes(feature.split('=')[0]))
      .join('|');
  const marked = samples.filter(({ feats }) => feats !== '');
  return marked.length > 0 ? keep(rankGroups(marked, keep)[0][0]) : '';
}

function packLexemes(lexemes: readonly Lexeme[]): AnalyzerConfig['lexemes'] {
  return [...groupBy(lexemes, ({ upos, feats }) => `${upos} ${feats}`).values()].map((group) => [
    group[0].upos,
    group[0].feats,
    group.map(({ lemma }) => lemma).join(' '),
  ]);
}

/** Keeps a lexeme only if the grammar makes one of its attested forms from it. */
function learnLexicon(
  grammar: Grammar,
  samples: readonly Sample[],
): Pick<AnalyzerConfig, 'lexemes' | 'words'> {
  const groups = rankGroups(samples, ({ lemma, upos }) => `${lemma} ${upos}`);
  const proposed = groups.flatMap((group) => {
    const { lemma, upos } = group[0];
    const names = grammar.inherent.get(upos);
    return names ? { lemma, upos, feats: inherentFeatures(group, names), group } : [];
  });
  const match = createMatcher(grammar, stemsOf(grammar, packLexemes(proposed)));
  const explained = new Set(
    samples.filter(({ form, lemma, upos }) =>
      match(form).some(
        (entry) => entry.form === form && entry.lemma === lemma && entry.upos === upos,
      ),
    ),
  );
  return {
    lexemes: packLexemes(proposed.filter(({ group }) => group.some((s) => explained.has(s)))),
    words: samples
      .filter((sample) => !explained.has(sample))
      .map(({ form, lemma, upos, feats }) => [form, lemma, upos, feats]),
  };
}

function generatedSamples(grammar: Grammar, lexemes: AnalyzerConfig['lexemes']): Sample[] {
  return inflect(grammar, stemsOf(grammar, lexemes)).flatMap(({ form, lemma, upos, feats = '' }) =>
    lemma && upos ? { form, lemma, upos, feats, weight: GENERATED_WEIGHT } : [],
  );
}

export async function trainAnalyzer(job: TrainingJob<unknown>): Promise<AnalyzerModel> {
  const grammar = await readGrammar(job);
  const forms = rankGroups(samplesOf(job.train), ({ form }) => form);
  if (forms.length === 0) {
    const remedy = 'Train on a file whose LEMMA and UPOS columns are filled';
    throw new EbroError('training', 'the training data has no tagged lemmas', remedy);
  }
  const samples = forms.flatMap((group) => {
    const least = weightOf(group) * MIN_SHARE;
    return group.filter(({ weight }) => weight >= least);
  });
  const { lexemes, words } = learnLexicon(grammar, samples);
  const rare = forms
    .filter((group) => weightOf(group) <= RARE)
    .flatMap((group) => group.map((sample) => ({ ...sample, weight: 1 })));
  const { guesses, tensors } = trainGuesser([...rare, ...generatedSamples(grammar, lexemes)]);
  const openClasses = rankGroups(rare.length > 0 ? rare : samples, ({ upos }) => upos)
    .slice(0, OPEN_CLASSES)
    .map(([{ upos }]) => upos);
  const settled = forms
    .filter((group) => weightOf(group) >= SETTLED)
    .map(([{ form }]) => [hashText(form), 0] as const);
  return {
    info: { plugin: MODEL_NAME, version: MODEL_VERSION },
    config: { lexemes, words, guesses, openClasses },
    tensors: { ...tensors, ...packTable('settled', settled) },
  };
}
