// Runs publint and "Are the types wrong?" on what `npm run tarballs` wrote.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { publicPackages, ROOT, tarballName } from './workspace.ts';

/** The packages are ES modules with `exports`, which these resolutions do not support. */
const UNSUPPORTED = ['node10', 'node16-cjs'];

async function manifestFaults(bytes: Uint8Array<ArrayBuffer>): Promise<string[]> {
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
  return messages.map((message) => formatMessage(message, pkg) ?? message.code);
}

async function typeFaults(bytes: Uint8Array): Promise<string[]> {
  const result = await checkPackage(createPackageFromTarballData(bytes));
  if (!result.types) return ['no types: build without EBRO_SKIP_TYPES'];
  return result.problems
    .filter((one) => !('resolutionKind' in one && UNSUPPORTED.includes(one.resolutionKind)))
    .map((problem) => JSON.stringify(problem));
}

for (const { manifest } of publicPackages()) {
  const bytes = new Uint8Array(readFileSync(join(ROOT, 'tarballs', tarballName(manifest))));
  const faults = [...(await manifestFaults(bytes)), ...(await typeFaults(bytes))];
  console.log(`${manifest.name}: ${faults.join('\n  ') || 'ok'}`);
  if (faults.length > 0) process.exitCode = 1;
}
