// `studies/grana [FOLDER] [SCALE]`: the 16 tests of Graña (1998) on AnCora in GALENA tags.
// It writes the curves and the report to FOLDER. A SCALE such as 0.1 shrinks every set.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sentencesOf } from '@ebro/core';
import {
  LEXICA,
  planStudy,
  runCell,
  runStudy,
  studyReport,
  type Study,
} from '@ebro/evaluation/study';
import { reportText } from '@ebro/render';
import { reportHtml } from '@ebro/render/charts';
import { brill } from '@ebro/tagger-brill';
import { hmm } from '@ebro/tagger-hmm';
import { readGalenaCorpus, readGalenaLexicon } from '../corpora/galena.ts';
import { comparisonSvg } from './grana-paper.ts';

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function designStudy(scale: number): Promise<Study> {
  const corpus = sentencesOf(await readGalenaCorpus('train'));
  const scaled = (size: number): number => Math.round(size * scale);
  return {
    title: 'Brill, GALENA and the HMM on AnCora',
    corpus: corpus.slice(0, scaled(corpus.length)),
    column: 'xpos',
    external: await readGalenaLexicon(),
    banks: [
      { sizes: [1000, 2000, 3000, 4000, 5000].map(scaled), repeats: 3 },
      { sizes: [scaled(10_000)], name: 'SP' },
    ],
    taggers: [
      { name: 'Brill', plugin: brill, lexica: LEXICA },
      ...[1, 2, 3].map((number) => ({
        name: `GALENA ${number}`,
        plugin: hmm,
        train: { preset: `galena-${number}` },
        options: { best: 3 },
        lexica: ['external' as const],
      })),
      { name: 'HMM', plugin: hmm, lexica: ['own', 'external'] },
    ],
  };
}

export async function run([folder = 'grana.results', scale = '1']: string[]): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const plan = planStudy(await designStudy(Number(scale)));
  const result = await runStudy(plan, {
    execute: (index) => runCell(plan, index, cpuSeconds),
    onProgress: ({ note = '' }) => {
      console.error(`${note}, ${cpuSeconds().toFixed(0)} s`);
    },
  });
  const report = studyReport(result);
  writeFileSync(join(folder, 'results.json'), JSON.stringify(result));
  writeFileSync(join(folder, 'report.html'), reportHtml(report));
  for (const rate of ['s1', 's2'] as const) {
    writeFileSync(join(folder, `grana-${rate}.svg`), comparisonSvg(result, rate));
  }
  console.log(`${reportText(report)}\nCPU time: ${cpuSeconds().toFixed(0)} s`);
}
