import { createRandom, type Random } from '@ebro/core';

/** Independent units, such as sentences, whose counts add up to totals that give scores. */
export interface Sample<Metric extends string> {
  size: number;
  width: number;
  /** Adds one unit's counts to `totals`. */
  count(unit: number, totals: Float64Array): void;
  score(totals: Float64Array): Record<Metric, number>;
}

/** A score with its 95% percentile bootstrap interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** The second system's score less the first's, and the two-sided p-value of so large a gap. */
export interface Difference extends Estimate {
  p: number;
}

const RESAMPLES = 2_000;
/** More units than this are dealt at random into as many groups, which are as independent. */
const MAX_GROUPS = 1_000;
const TOLERANCE = 1e-9;

export function totalsOf<Metric extends string>(sample: Sample<Metric>): Float64Array {
  const totals = new Float64Array(sample.width);
  for (let unit = 0; unit < sample.size; unit++) sample.count(unit, totals);
  return totals;
}

function groupsOf<Metric extends string>(sample: Sample<Metric>, random: Random): Float64Array[] {
  const { size, width } = sample;
  const groups = Array.from({ length: Math.min(size, MAX_GROUPS) }, () => new Float64Array(width));
  for (let unit = 0; unit < size; unit++) {
    sample.count(unit, groups[size > MAX_GROUPS ? Math.floor(random() * MAX_GROUPS) : unit]);
  }
  return groups;
}

function mapScores<Metric extends string, T>(
  scores: Record<Metric, number>,
  map: (value: number, metric: Metric) => T,
): Record<Metric, T> {
  const entries = Object.entries<number>(scores);
  const mapped = entries.map(([metric, value]) => [metric, map(value, metric as Metric)]);
  return Object.fromEntries(mapped) as Record<Metric, T>;
}

export function bootstrap<Metric extends string>(
  sample: Sample<Metric>,
  seed: number,
): Record<Metric, Estimate> {
  const random = createRandom('bootstrap', seed);
  const groups = groupsOf(sample, random);
  const resampled = Array.from({ length: RESAMPLES }, () => {
    const totals = new Float64Array(sample.width);
    for (let draws = groups.length; draws > 0; draws--) {
      const group = groups[Math.floor(random() * groups.length)];
      for (let at = 0; at < totals.length; at++) totals[at] += group[at];
    }
    return sample.score(totals);
  });
  return mapScores(sample.score(totalsOf(sample)), (value, metric) => {
    const sorted = Float64Array.from(resampled, (scores) => scores[metric]).sort();
    const tail = RESAMPLES * 0.025;
    return { value, low: sorted[tail], high: sorted[RESAMPLES - 1 - tail] };
  });
}

/** Both systems' counts side by side, scored as the second less the first. */
function pair<Metric extends string>(
  first: Sample<Metric>,
  second: Sample<Metric>,
): Sample<Metric> {
  const { size, width } = first;
  return {
    size,
    width: 2 * width,
    count(unit, totals) {
      first.count(unit, totals.subarray(0, width));
      second.count(unit, totals.subarray(width));
    },
    score(totals) {
      const before = first.score(totals.subarray(0, width));
      return mapScores(second.score(totals.subarray(width)), (after, name) => after - before[name]);
    },
  };
}

/** Approximate randomisation: if the systems were alike, swapping their answers would not matter. */
export function pairedTest<Metric extends string>(
  first: Sample<Metric>,
  second: Sample<Metric>,
  seed: number,
): Record<Metric, Difference> {
  const paired = pair(first, second);
  const random = createRandom('randomisation', seed);
  const groups = groupsOf(paired, random);
  const { width } = first;
  const swapped = Array.from({ length: RESAMPLES }, () => {
    const totals = new Float64Array(paired.width);
    for (const group of groups) {
      const shift = random() < 0.5 ? 0 : width;
      for (let at = 0; at < width; at++) {
        totals[at] += group[at + shift];
        totals[at + width] += group[at + width - shift];
      }
    }
    return paired.score(totals);
  });
  const estimates = bootstrap(paired, seed);
  return mapScores(paired.score(totalsOf(paired)), (gap, metric) => {
    const asLarge = swapped.filter((gaps) => Math.abs(gaps[metric]) >= Math.abs(gap) - TOLERANCE);
    return { ...estimates[metric], p: (asLarge.length + 1) / (RESAMPLES + 1) };
  });
}
