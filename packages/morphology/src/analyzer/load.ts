import {
  locate,
  readModel,
  requireModel,
  type FormEntry,
  type LoadContext,
  type Reading,
  type Resources,
} from '@ebro/core';
import { createAnalyzer, createLookUp } from './analyze.ts';
import { readGrammar, type Grammar } from './grammar.ts';
import {
  MODEL_NAME,
  MODEL_VERSION,
  stemsOf,
  type AnalyzerConfig,
  type AnalyzerModel,
} from './model.ts';
import { inflect } from './transducer.ts';

export type Source = Resources & Pick<LoadContext<unknown>, 'model' | 'modelFile'>;

async function read(source: Source): Promise<[Grammar, AnalyzerModel]> {
  const grammar = await readGrammar(source);
  const url = source.model ? undefined : locate(source.pack, 'morphology.safetensors');
  const own = url && {
    model: await readModel(source.host, url),
    modelFile: source.host.nameOf(url),
  };
  const model = await requireModel<AnalyzerConfig>(
    { ...source, ...own },
    MODEL_NAME,
    MODEL_VERSION,
  );
  return [grammar, model];
}

export async function loadAnalyzer(source: Source): Promise<(form: string) => readonly Reading[]> {
  return createAnalyzer(...(await read(source)));
}

export async function loadLookUp(source: Source): Promise<(lower: string) => Reading[]> {
  return createLookUp(...(await read(source)));
}

export async function generate(source: Source): Promise<FormEntry[]> {
  const [grammar, { config }] = await read(source);
  return inflect(grammar, stemsOf(grammar, config.lexemes));
}
