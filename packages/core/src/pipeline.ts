import { host as defaultHost } from '@ebro/core/host';
import type { Document, Layer, Passage, Sentence } from './document.ts';
import { EbroError } from './errors.ts';
import type { Host } from './host.ts';
import type { Model } from './model.ts';
import type { Pack } from './pack.ts';
import { passagesOf } from './passages.ts';
import type { Plugin, Stage } from './plugin.ts';
import { checkOptions } from './schema.ts';
import { addTally, heaviestReasons, type Reason, type Sentiment } from './sentiment.ts';

export interface Step {
  plugin: Plugin;
  options?: object;
  model?: Model;
  modelFile?: string;
}

export interface PipelineOptions {
  pack?: Pack;
  host?: Host;
  /** Layers that the input already has. No plugin writes them again. */
  given?: readonly Layer[];
  /** Layers that nobody wants, so that a plugin that gives several can save their cost. */
  omit?: readonly Layer[];
}

export interface Pipeline {
  /** Every layer that a processed passage has. */
  readonly layers: ReadonlySet<Layer>;
  analyze(text: string, id?: string): Document;
  /** Annotates, in place, sentences that already have the `given` layers. */
  annotate(sentences: Sentence[], id?: string): Document;
  /** The streaming way: annotates a batch in place; `conclude` then judges each document. */
  process(passages: readonly Passage[]): void;
  /** A processed passage's reasons; undefined unless the pipeline was asked to explain. */
  explain(passage: Passage): Reason[] | undefined;
  /** Undefined with no sentiment stage. */
  conclude(tally: readonly number[], reasons?: readonly Reason[]): Sentiment | undefined;
}

function demand(name: string, layers: readonly Layer[], available: ReadonlySet<Layer>): void {
  const missing = layers.filter((layer) => !available.has(layer));
  if (missing.length === 0) return;
  const reason = `"${name}" needs ${missing.join(', ')}, which no earlier plugin provides`;
  throw new EbroError('pipeline', reason, 'Put a plugin that does before it');
}

/**
 * Loads the steps and checks their order, once. The first plugin to provide a layer owns it, and
 * a plugin left with nothing to write is not loaded.
 */
export async function createPipeline(
  steps: readonly (Step | Plugin)[],
  { pack, host = defaultHost, given = [], omit = [] }: PipelineOptions = {},
): Promise<Pipeline> {
  const layers = new Set(given);
  const stages: Stage[] = [];
  let judge: Stage | undefined;
  for (const step of steps) {
    const { plugin, model, modelFile, options: asked } = 'plugin' in step ? step : asStep(step);
    const options = checkOptions(plugin.name, plugin.options, asked);
    const writes = new Set(plugin.provides.filter((l) => !layers.has(l) && !omit.includes(l)));
    if (writes.size === 0 && plugin.provides.length > 0 && !plugin.revises) continue;
    demand(plugin.name, plugin.requires, layers);
    const available = new Set(layers);
    const stage = await plugin.load({ host, pack, options, model, modelFile, available, writes });
    demand(plugin.name, stage.requires ?? [], layers);
    for (const layer of writes) if (stage.provides?.includes(layer) ?? true) layers.add(layer);
    if (writes.has('sentiment') && stage.conclude) judge = stage;
    stages.push(stage);
  }
  return assemble(stages, layers, judge, pack?.id);
}

function asStep(plugin: Plugin): Step {
  return { plugin };
}

function assemble(
  stages: readonly Stage[],
  layers: ReadonlySet<Layer>,
  judge: Stage | undefined,
  lang: string | undefined,
): Pipeline {
  const process: Pipeline['process'] = (passages) => {
    for (const passage of passages) passage.lang = lang;
    for (const stage of stages) stage.process(passages);
  };
  const explain: Pipeline['explain'] = (passage) => judge?.explain?.(passage);
  const conclude: Pipeline['conclude'] = (tally, reasons) => {
    const sentiment = judge?.conclude?.(tally);
    return sentiment && { ...sentiment, lang, ...(reasons && { why: heaviestReasons(reasons) }) };
  };
  const fold = (id: string, text: string, passages: readonly Passage[]): Document => {
    const tally: number[] = [];
    let reasons: Reason[] | undefined;
    for (const passage of passages) {
      process([passage]);
      addTally(tally, passage.tally);
      const more = explain(passage);
      if (more) reasons = heaviestReasons([...(reasons ?? []), ...more]);
    }
    const sentences = passages.flatMap((passage) => passage.sentences);
    return { id, text, lang, sentences, sentiment: conclude(tally, reasons) };
  };
  return Object.freeze({
    layers,
    process,
    explain,
    conclude,
    analyze: (text: string, id = '1') => fold(id, text, passagesOf(text, id)),
    annotate(sentences: Sentence[], id = '1') {
      const text = sentences.map((sentence) => sentence.text).join(' ');
      return fold(id, text, [{ documentId: id, offset: 0, text, sentences }]);
    },
  });
}
