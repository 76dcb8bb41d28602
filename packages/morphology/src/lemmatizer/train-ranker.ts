import { groupBy, pick, shuffled, stripAccents, type Progress, type Random } from '@ebro/core';
import { candidatesOf, type Grammar } from './candidates.ts';
import { fold } from '../edit.ts';
import type { Example } from './examples.ts';
import type { Evidence } from './known-lemmas.ts';
import { featuresOf, queryOf, scoreOf } from './ranker.ts';

const MAX_WEIGHT_BITS = 18;
const LEXICON_SAMPLE = 50_000;
const MARGIN = 30;

/** How often an example is shown as a hurried writer or a mistaken tagger would give it. */
const NOISE = { accents: 0.12, capitals: 0.03, feats: 0.15, unlisted: 0.3 };

export interface RankerJob {
  grammar: Grammar;
  treebank: readonly Example[];
  lexicon: readonly Example[];
  passes: number;
  random: Random;
  onProgress?: (progress: Progress) => void;
}

/** The ranker meets only unseen forms, so a form is no evidence for its own lemma. */
function withoutExample(grammar: Grammar, example: Example, isUnlisted: boolean): Grammar {
  const own = fold(example.lemma);
  const discount = (evidence: Evidence): Evidence[] => {
    const [accents, category, casing, forms, listed] = evidence;
    if (category !== example.category) return [evidence];
    const otherForms = Math.max(0, forms - Math.sign(example.weight));
    if (otherForms === 0 && (isUnlisted || !listed)) return [];
    return [[accents, category, casing, otherForms, listed]];
  };
  const knownLemmas: Grammar['knownLemmas'] = (folded) =>
    folded === own ? grammar.knownLemmas(folded).flatMap(discount) : grammar.knownLemmas(folded);
  return { ...grammar, knownLemmas };
}

function withNoise(example: Example, peers: readonly Example[], random: Random): Example {
  let { form, feats } = example;
  if (random() < NOISE.accents) form = stripAccents(form);
  if (random() < NOISE.capitals && example.category !== 'PROPN') form = form.toUpperCase();
  if (random() < NOISE.feats) feats = random() < 0.5 ? '' : pick(peers, random).feats;
  return { ...example, form, feats };
}

/** An averaged perceptron with a margin. */
class Perceptron {
  private readonly weights: Float32Array;
  private readonly weightedUpdates: Float64Array;
  private step = 1;

  constructor(size: number) {
    this.weights = new Float32Array(size);
    this.weightedUpdates = new Float64Array(size);
  }

  learn(right: readonly number[][], wrong: readonly number[][]): void {
    if (right.length === 0 || wrong.length === 0) return;
    const [target, targetScore] = this.best(right);
    const [rival, rivalScore] = this.best(wrong);
    if (targetScore - rivalScore < MARGIN) {
      this.update(target, 1);
      this.update(rival, -1);
    }
    this.step++;
  }

  /** The averaged weights, scaled to bytes. */
  quantized(): Int8Array {
    const averages = this.weights.map((weight, i) => weight - this.weightedUpdates[i] / this.step);
    const largest = averages.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
    return Int8Array.from(averages, (weight) => Math.round((weight * 127) / largest));
  }

  private best(candidates: readonly number[][]): [features: number[], score: number] {
    const scores = candidates.map((features) => scoreOf(this.weights, features));
    const score = Math.max(...scores);
    return [candidates[scores.indexOf(score)], score];
  }

  private update(features: readonly number[], change: number): void {
    for (const feature of features) {
      const index = feature & (this.weights.length - 1);
      this.weights[index] += change;
      this.weightedUpdates[index] += change * this.step;
    }
  }
}

/** Each pass takes the treebank and a fresh sample of the lexicon. */
export function trainRanker(job: RankerJob): Int8Array {
  const { grammar, treebank, lexicon, passes, random } = job;
  const bits = Math.ceil(Math.log2(treebank.length + lexicon.length)) + 6;
  const perceptron = new Perceptron(2 ** Math.min(bits, MAX_WEIGHT_BITS));
  const peers = groupBy(treebank, ({ category }) => category);
  for (let pass = 1; pass <= passes; pass++) {
    const length = Math.min(lexicon.length, LEXICON_SAMPLE);
    const sample = Array.from({ length }, () => pick(lexicon, random));
    for (const example of shuffled([...treebank, ...sample], random)) {
      const isFromLexicon = example.weight === 0;
      const word = withNoise(example, peers.get(example.category) ?? [example], random);
      const isUnlisted = isFromLexicon && random() < NOISE.unlisted;
      const query = queryOf(word, isFromLexicon);
      const right: number[][] = [];
      const wrong: number[][] = [];
      for (const candidate of candidatesOf(withoutExample(grammar, example, isUnlisted), word)) {
        (candidate.lemma === example.lemma ? right : wrong).push(featuresOf(query, candidate));
      }
      perceptron.learn(right, wrong);
    }
    job.onProgress?.({ done: pass, total: passes });
  }
  return perceptron.quantized();
}
