import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { WordVectors } from '@ebro/core';
import { parseWord2Vec } from '@ebro/embeddings';
import { dataPath, readLines, type Language } from './data.ts';

function readAliases(path: string): Map<string, string> | undefined {
  if (!existsSync(dataPath(path))) return undefined;
  return new Map(readLines(path).map((line) => line.split('\t') as [string, string]));
}

export function readVectors(language: Language): WordVectors {
  const name = `vectors/${language}.vec.gz`;
  const vectors = parseWord2Vec({ name, bytes: gunzipSync(readFileSync(dataPath(name))) });
  return { ...vectors, aliases: readAliases(`vectors/${language}.neighbours.tsv.gz`) };
}
