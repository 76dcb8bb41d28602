import { memoize, type Sentence, type Word } from '@ebro/core';
import { align, type Alignment, type SideNames } from './alignment.ts';
import { percent } from './rates.ts';
import { totalsOf, type Sample } from './statistics.ts';

const ANNOTATION_METRICS = [
  'sentences',
  'words',
  'upos',
  'xpos',
  'feats',
  'lemmas',
  'uas',
  'las',
] as const;

export type AnnotationMetric = (typeof ANNOTATION_METRICS)[number];

/** The scores of the CoNLL 2018 shared task: F1, in percent. */
export type AnnotationScores = Record<AnnotationMetric, number>;

/** The hits of each metric, then how many sentences and words both sides have together. */
const COUNTS = [...ANNOTATION_METRICS, 'allSentences', 'allWords'] as const;

type Counts = Record<(typeof COUNTS)[number], number>;

const UNIVERSAL_FEATURES = new Set(
  `PronType NumType Poss Reflex Foreign Abbr Gender Animacy Number Case Definite Degree VerbForm
  Mood Tense Aspect Voice Evident Polarity Person Polite`.split(/\s+/),
);

const universalFeatures = memoize((feats) =>
  feats
    .split('|')
    .filter((feature) => UNIVERSAL_FEATURES.has(feature.split('=')[0]))
    .sort()
    .join('|'),
);

const universalRelation = memoize((deprel) => deprel.split(':')[0]);

function featuresOf({ feats = '' }: Word): string {
  return universalFeatures(feats);
}

function relationOf({ deprel = '_' }: Word): string {
  return universalRelation(deprel);
}

/** Whether system word `at` hangs from the counterpart of its gold word's head. */
function hasRightHead({ gold, system, goldOf }: Alignment, at: number): boolean {
  const [expected, found] = [gold.words[goldOf[at]], system.words[at]];
  const [expectedHead, foundHead] = [expected.word.head, found.word.head];
  if (!expectedHead || !foundHead) return expectedHead === 0 && foundHead === 0;
  return (
    goldOf[at - found.index + foundHead - 1] === goldOf[at] - expected.index + expectedHead - 1
  );
}

function countWord(counts: Counts, alignment: Alignment, at: number): void {
  const found = alignment.system.words[at].word;
  const expected = alignment.gold.words[alignment.goldOf[at]].word;
  counts.words++;
  if (expected.upos === found.upos) counts.upos++;
  if (expected.xpos === found.xpos) counts.xpos++;
  if (featuresOf(expected) === featuresOf(found)) counts.feats++;
  // Where the gold file has no lemma, any lemma is right.
  if ((expected.lemma ?? '_') === '_' || expected.lemma === found.lemma) counts.lemmas++;
  if (!hasRightHead(alignment, at)) return;
  counts.uas++;
  if (relationOf(expected) === relationOf(found)) counts.las++;
}

/** One unit for each gold sentence, which also takes what the system starts inside it. */
export function annotationSample(alignment: Alignment): Sample<AnnotationMetric> {
  const { gold, system, goldOf } = alignment;
  const empty = Object.fromEntries(COUNTS.map((name) => [name, 0])) as Counts;
  let [sentence, word] = [0, 0];
  const units = gold.sentences.map(({ start, end }) => {
    const counts = { ...empty, allSentences: 1 };
    for (; (system.sentences.at(sentence)?.start ?? end) < end; sentence++) {
      const found = system.sentences[sentence];
      counts.allSentences++;
      if (found.start === start && found.end === end) counts.sentences++;
    }
    for (; (system.words.at(word)?.start ?? end) < end; word++) {
      counts.allWords++;
      if (goldOf[word] >= 0) countWord(counts, alignment, word);
    }
    return counts;
  });
  for (const placed of gold.words) units[placed.sentence].allWords++;
  return {
    size: units.length,
    width: COUNTS.length,
    count(unit, totals) {
      COUNTS.forEach((name, at) => (totals[at] += units[unit][name]));
    },
    score(totals) {
      const [allSentences, allWords] = totals.slice(-2);
      const scores = ANNOTATION_METRICS.map((metric, at) => [
        metric,
        percent(2 * totals[at], metric === 'sentences' ? allSentences : allWords),
      ]);
      return Object.fromEntries(scores) as AnnotationScores;
    },
  };
}

/** The two sides may cut the same text into different sentences, tokens and words. */
export function scoreAnnotation(
  gold: readonly Sentence[],
  system: readonly Sentence[],
  names?: SideNames,
): AnnotationScores {
  const sample = annotationSample(align(gold, system, names));
  return sample.score(totalsOf(sample));
}
