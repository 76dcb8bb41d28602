import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCrfDecoder, crfLoss, Graph, Heap, range, writeMatrix } from './index.ts';

const scores = (length) =>
  fc.array(fc.integer({ min: -400, max: 400 }), { minLength: length, maxLength: length });

const chains = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 4 }))
  .chain(([length, n]) => fc.tuple(fc.constant(n), scores(length * n), scores((n + 1) * n)));

test('the partition function and the best path equal exhaustive search', async () => {
  const heap = await Heap.create();
  fc.assert(
    fc.property(chains, ([n, ...hundredths]) => {
      const [emissions, transitions] = hundredths.map((xs) =>
        Float32Array.from(xs, (x) => x / 100),
      );
      const length = emissions.length / n;
      const paths = range(n ** length).map((code) =>
        range(length).map((t) => Math.floor(code / n ** t) % n),
      );
      const scoreOf = (path) =>
        path.reduce(
          (sum, b, t) => sum + emissions[t * n + b] + transitions[(path[t - 1] ?? n) * n + b],
          0,
        );
      const partition = paths.reduce((sum, path) => sum + Math.exp(scoreOf(path)), 0);

      const best = createCrfDecoder(transitions, n)(emissions, length, n);
      expect(scoreOf(best)).toBeCloseTo(Math.max(...paths.map(scoreOf)), 5);

      const graph = new Graph(heap);
      const [given, moves] = [emissions, transitions].map((values) => {
        const variable = graph.zeros(values.length / n, n);
        writeMatrix(heap, variable.value, values);
        return variable;
      });
      expect(crfLoss(graph, given, moves, best)).toBeCloseTo(
        Math.log(partition) - scoreOf(best),
        4,
      );
    }),
  );
});
