import { createRandom, indexVectors, shuffled, type Model, type TrainingJob } from '@ebro/core';
import { adamStep, Graph, Heap, Parameters, Pruner } from '@ebro/tensor';
import { batchesOf } from '../batches.ts';
import { checkpointsFor, type Run } from './checkpoint.ts';
import { examplesOf, outputsFor } from './examples.ts';
import { InputLayer } from './input-layer.ts';
import { Network } from './network.ts';
import type { TrainingOptions } from './options.ts';
import { createSampler } from './sampler.ts';
import { validate } from './validation.ts';
import { chooseFeatures } from './vocabulary.ts';

const WARM_UP_STEPS = 100;
const MAX_GRADIENT_NORM = 2;
/** A small corpus gets smaller batches, so that a pass has at least this many updates. */
const MIN_STEPS_A_PASS = 40;

const STEPS_BETWEEN_PRUNINGS = 20;

/** The share of the pruning that is done: fast at first, and over in time for the rest to adapt. */
function pruningDone(progress: number): number {
  return 1 - (1 - Math.max(0, Math.min(1, (progress - 0.15) / 0.45))) ** 3;
}

function total({ info }: Model): number {
  return Object.values(info.scores ?? {}).reduce((sum, score) => sum + score, 0);
}

/** Trains the network and returns its best pass on dev, or its last when there is no dev set. */
export async function trainNetwork(job: TrainingJob<TrainingOptions>): Promise<Model> {
  const { options, seed, onProgress } = job;
  const examples = examplesOf(job.train);
  const dev = examplesOf(job.dev ?? []);
  const pretrained = (job.vectors ?? []).map((vectors) => ({
    vectors,
    index: indexVectors(vectors),
  }));
  const indexes = pretrained.map(({ index }) => index);
  const sample = createSampler(examples, indexes, job);
  const typical = sample(createRandom(seed, 'vocabulary'));
  const wordCount = typical.reduce((sum, { words }) => sum + words.length, 0);
  const batchWords = Math.min(options.batchWords, wordCount / MIN_STEPS_A_PASS);

  const heap = await Heap.create();
  const parameters = new Parameters(heap, createRandom(seed, 'weights'));
  const features = chooseFeatures(typical, options.features);
  const input = new InputLayer(parameters, options.width, features, pretrained);
  const outputs = outputsFor([...examples, ...typical], options);
  const network = new Network(parameters, input, outputs, options);
  const pruner = new Pruner(heap, network.prunable);
  const checkpoints = checkpointsFor(job, [...examples, ...dev], parameters);

  let run: Run = (await checkpoints.resume()) ?? { passes: 0, steps: 0, best: network.export() };
  let note: string | undefined;
  while (run.passes < options.passes) {
    // Each pass has a seed of its own, so a resumed run gives the same model as an unbroken one.
    const random = createRandom(seed, run.passes);
    const batches = shuffled(batchesOf(sample(random), batchWords), random);
    let { steps } = run;
    for (const [index, batch] of batches.entries()) {
      heap.scoped(() => {
        const graph = new Graph(heap, random);
        network.loss(graph, batch);
        graph.backward();
      });
      const done = run.passes + index / batches.length;
      const warmth = Math.min(1, ++steps / WARM_UP_STEPS);
      adamStep(parameters, {
        step: steps,
        rate: options.rate * warmth * (1 - done / options.passes),
        scale: 1 / batchWords,
        maxNorm: MAX_GRADIENT_NORM,
        decay: options.decay,
      });
      if (index % STEPS_BETWEEN_PRUNINGS === 0) {
        pruner.choose(options.sparsity * pruningDone(done / options.passes));
      }
      pruner.apply();
      onProgress?.({ done, total: options.passes, note });
    }
    const exported = network.export();
    const scores = dev.length > 0 ? await validate(exported, dev) : undefined;
    const model = { ...exported, info: { ...exported.info, scores } };
    // A pass from before the pruning ended may score higher, but it would run slower.
    const wasPruned = pruningDone((run.passes - 1) / options.passes) === 1;
    const best = wasPruned && total(run.best) > total(model) ? run.best : model;
    run = { passes: run.passes + 1, steps, best };
    await checkpoints.save(run);
    note = Object.entries(scores ?? {})
      .map(([name, score]) => `${name} ${score.toFixed(2)}`)
      .join(', ');
    onProgress?.({ done: run.passes, total: options.passes, note });
  }
  return run.best;
}
