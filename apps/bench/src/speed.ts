// `speed [GROUP…] [--scale N] [--cpu]` times the built library and command line; build them first.
// With no group it runs all but `large`, most at a reduced size. A named group runs at full size,
// and `all` names every one. `--scale` multiplies the sizes, and `--cpu` counts processor time in
// place of the clock's. EBRO_PYTHON names a Python that has spaCy's es_core_news_md, or NLTK.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { EbroError } from '@ebro/core';
import { languages, packs, reordering, sentiment, taggers } from './speed/analysis.ts';
import { embeddings } from './speed/embeddings.ts';
import { evaluation, formats } from './speed/files.ts';
import { nltk } from './speed/peers.ts';
import { Runner } from './speed/runner.ts';
import { Samples } from './speed/samples.ts';
import type { Group } from './speed/table.ts';
import { large, targets } from './speed/targets.ts';
import { trainers } from './speed/trainers.ts';

/** Each group, with the share of its full size that it has in the default selection. */
const GROUPS: Record<string, [group: Group, share: number]> = {
  targets: [targets, 1],
  packs: [packs, 0.2],
  taggers: [taggers, 1],
  languages: [languages, 0.2],
  sentiment: [sentiment, 0.2],
  reordering: [reordering, 0.2],
  nltk: [nltk, 1],
  formats: [formats, 0.1],
  eval: [evaluation, 0.1],
  trainers: [trainers, 0.05],
  embeddings: [embeddings, 0.1],
  large: [large, 0],
};

function choose(names: readonly string[]): [group: Group, share: number][] {
  if (names.length === 0) return Object.values(GROUPS).filter(([, share]) => share > 0);
  const known = Object.keys(GROUPS);
  return (names.includes('all') ? known : names).map((name) => {
    if (known.includes(name)) return [GROUPS[name][0], 1];
    const remedy = `Name all, or some of ${known.join(', ')}`;
    throw new EbroError('option', `there is no group "${name}"`, remedy);
  });
}

export async function run(args: string[]): Promise<void> {
  const options = { scale: { type: 'string', default: '1' }, cpu: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const groups = choose(positionals);
  const scale = Number(values.scale);
  if (!(scale > 0)) throw new EbroError('option', '--scale is not above 0', 'Try --scale 0.1');
  const runner = await Runner.open(values.cpu ? 'cpu' : 'wall');
  try {
    console.log(`${cpus()[0].model}, Node ${process.versions.node}. ${runner.method}`);
    const samples = new Samples(runner, scale);
    for (const [group, share] of groups) await group({ runner, samples, scale: scale * share });
  } finally {
    runner.close();
  }
}
