// Rates from Graña's evaluation of the Brill and GALENA taggers on the ITU corpus (1998), chapter 6.
import { learningCurves, type StudyResult } from '@ebro/evaluation/study';
import type { Curves } from '@ebro/render';
import { curvesSvg } from '@ebro/render/charts';

/** Training sentences, with the 54 of corpus zero. */
const SIZES = [1054, 2054, 3054, 4054, 5054, 10054];

/** Three banks of five tests, then the special test. */
type Tests = [number[], number[], number[], number];

const RATES: Record<string, { s1: Tests; s2: Tests }> = {
  Brill: {
    s1: [
      [92.788, 95.164, 96.369, 96.985, 97.501],
      [92.471, 95.213, 96.355, 96.983, 97.396],
      [93.017, 95.089, 96.432, 97.088, 97.431],
      97.987,
    ],
    s2: [
      [85.991, 90.403, 92.601, 93.745, 95.216],
      [85.394, 90.693, 92.661, 93.812, 94.573],
      [86.287, 90.439, 92.944, 94.219, 94.826],
      96.211,
    ],
  },
  'Brill + external': {
    s1: [
      [93.463, 95.356, 96.5, 97.146, 97.575],
      [93.201, 95.483, 96.499, 97.095, 97.434],
      [93.6, 95.462, 96.613, 97.185, 97.457],
      98.027,
    ],
    s2: [
      [88.732, 91.869, 93.655, 94.746, 95.818],
      [88.546, 92.26, 93.739, 94.686, 95.207],
      [88.947, 92.274, 94.107, 94.964, 95.349],
      96.618,
    ],
  },
  'Brill + corpus': {
    s1: [
      [96.824, 97.479, 97.754, 97.994, 98.206],
      [96.839, 97.645, 97.459, 97.987, 98.182],
      [97.084, 97.584, 97.882, 98.017, 98.19],
      98.465,
    ],
    s2: [
      [93.275, 94.662, 95.243, 95.752, 96.201],
      [93.295, 95.005, 94.611, 95.731, 96.144],
      [93.817, 94.876, 95.509, 95.794, 96.162],
      96.738,
    ],
  },
  'Brill + both': {
    s1: [
      [96.792, 97.38, 97.687, 97.959, 98.166],
      [96.793, 97.61, 97.417, 97.922, 98.113],
      [97.017, 97.527, 97.837, 97.982, 98.141],
      98.433,
    ],
    s2: [
      [93.977, 95.08, 95.657, 96.167, 96.557],
      [93.967, 95.504, 95.141, 96.091, 96.451],
      [94.384, 95.345, 95.928, 96.2, 96.5],
      97.046,
    ],
  },
  'GALENA 2': {
    s1: [
      [86.133, 87.61, 88.314, 88.548, 88.549],
      [86.167, 87.661, 88.19, 88.63, 88.999],
      [86.339, 87.784, 88.431, 88.341, 88.819],
      89.376,
    ],
    s2: [
      [72.421, 76.156, 77.939, 78.529, 78.533],
      [72.489, 76.277, 77.619, 78.736, 79.671],
      [72.884, 76.555, 78.199, 77.969, 79.183],
      80.62,
    ],
  },
  'GALENA 1, n best': {
    s1: [
      [91.008, 92.094, 92.658, 92.863, 92.771],
      [90.985, 92.079, 92.498, 92.819, 93.159],
      [91.098, 92.118, 92.667, 92.786, 92.917],
      93.343,
    ],
    s2: [
      [84.748, 87.493, 88.921, 89.493, 89.207],
      [84.706, 87.481, 88.544, 89.358, 90.218],
      [84.971, 87.564, 88.958, 89.26, 89.592],
      90.677,
    ],
  },
};

/** The mean of the banks. Of GALENA, the two runs that the paper's closing figures draw. */
function paperSeries(rate: 's1' | 's2'): Curves['series'] {
  return Object.entries(RATES).map(([name, rates]) => {
    const [first, second, third, special] = rates[rate];
    const means = [...first.map((value, at) => (value + second[at] + third[at]) / 3), special];
    return { name, points: means.map((value, at) => [SIZES[at], value]) };
  });
}

/** Our curves beside the paper's, on one scale; ours also has the HMM. */
export function comparisonSvg(result: StudyResult, rate: 's1' | 's2'): string {
  const ours = learningCurves(result, rate);
  const drawn = ours.series
    .filter(({ name }) => name.startsWith('HMM') || name in RATES)
    .map(({ name, points }) => ({ name, points }));
  const panels = [
    { ...ours, title: `${ours.title}: the paper, ITU corpus`, series: paperSeries(rate) },
    { ...ours, title: `${ours.title}: Ebro, AnCora`, series: drawn },
  ];
  return curvesSvg(panels, { background: 'white', sameScale: true });
}
