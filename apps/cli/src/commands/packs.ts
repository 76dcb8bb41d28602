import type { Pack } from '@ebro/core';
import type { Command } from 'commander';
import { writeOutput } from '../output.ts';
import { PACK_IDS, resolvePack } from '../packages.ts';

function describe({ id, name, extends: parents = [], terms }: Pack): string {
  const lineage = parents.length > 0 ? ` (extends ${parents.map((p) => p.id).join(', ')})` : '';
  const restriction = terms.restriction ? `, ${terms.restriction.toUpperCase()}` : '';
  const sources = terms.sources.map((source) => `  - ${source}\n`).join('');
  return `${id}: ${name}${lineage}\n  Licence: ${terms.licence}${restriction}\n${sources}`;
}

function toJson({ id, name, extends: parents = [], terms }: Pack): object {
  return { id, name, extends: parents.map((parent) => parent.id), ...terms };
}

export function define(command: Command): void {
  command
    .argument('[pack...]', 'ids, packages or folders (default: the shipped packs)')
    .option('--json', 'write JSON')
    .action(async (names: string[], { json }: { json?: boolean }) => {
      const packs = await Promise.all((names.length > 0 ? names : PACK_IDS).map(resolvePack));
      const text = json
        ? `${JSON.stringify(packs.map(toJson), null, 2)}\n`
        : packs.map(describe).join('\n');
      await writeOutput(undefined, [], text);
    });
}
