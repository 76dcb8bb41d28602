import { renameSync } from 'node:fs';
import { train } from '@ebro/core';
import { analyzer } from '@ebro/morphology';
import { readTreebank, TREEBANKS } from '../data.ts';
import { packNamed, ship } from '../packs.ts';

export async function run(): Promise<void> {
  const pack = packNamed('es');
  ship(pack, await train(analyzer, { train: readTreebank('es', 'train'), pack }), TREEBANKS.es);
  renameSync(pack.locate('analyzer.safetensors'), pack.locate('morphology.safetensors'));
}
