import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { fileError } from '@ebro/core/host';
import type { CellResult, CellStore } from '@ebro/evaluation/study';
import { writeOutput } from '../output.ts';

/** A gzipped file for each cell. One that is missing or fails its checksum is run again. */
export async function openCellStore(folder: string): Promise<CellStore> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw fileError(folder, error);
  });
  const fileOf = (key: string): string => join(folder, `${key}.json.gz`);
  return {
    load: (key) =>
      readFile(fileOf(key))
        .then((bytes) => JSON.parse(gunzipSync(bytes).toString()) as CellResult)
        .catch(() => undefined),
    save: (key, result) => writeOutput(fileOf(key), [], JSON.stringify(result)),
  };
}
