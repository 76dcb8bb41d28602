import { createRandom } from '@ebro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ACTIVATION_BITS,
  addProduct,
  FixedLstm,
  fixedMatrix,
  FixedTable,
  Graph,
  Heap,
  Lstm,
  Parameters,
  Pruner,
  quantizeTable,
  quantizeWeights,
  range,
  readMatrix,
  rowAt,
  Sequences,
  transpose,
  writeMatrix,
  zeroMatrix,
} from './index.ts';

const heap = await Heap.create();
const random = createRandom(1);
const numbers = (count) => Float32Array.from(range(count), () => Math.floor(random() * 9) - 4);

test('a product of any shape equals the definition', () => {
  const size = fc.integer({ min: 1, max: 19 });
  fc.assert(
    fc.property(size, size, fc.constantFrom(1, 7, 256, 300), (rows, columns, depth) => {
      const [a, b] = [numbers(depth * rows), numbers(depth * columns)];
      const c = zeroMatrix(heap, rows, columns);
      const left = transpose(writeMatrix(heap, zeroMatrix(heap, depth, rows), a));
      addProduct(heap, c, left, writeMatrix(heap, zeroMatrix(heap, depth, columns), b));
      const expected = range(rows).flatMap((i) =>
        range(columns).map((j) =>
          range(depth).reduce((sum, p) => sum + a[p * rows + i] * b[p * columns + j], 0),
        ),
      );
      expect([...readMatrix(heap, c)]).toEqual(expected);
    }),
    { numRuns: 30 },
  );
});

test.each([0, 0.75])('the integer LSTM follows the trained one at sparsity %d', (sparsity) => {
  const parameters = new Parameters(heap, random);
  const lstm = new Lstm(parameters, 'lstm', { inputs: 8, size: 16, directions: 2 });
  const pruner = new Pruner(
    heap,
    lstm.matrices.map(({ value }) => value),
  );
  pruner.choose(sparsity);
  pruner.apply();
  const weights = readMatrix(heap, lstm.matrices[1].value);
  expect(weights.filter((weight) => weight === 0).length / weights.length).toBeCloseTo(sparsity, 1);
  const sequences = new Sequences(heap, [2, 7, 1, 4, 4]);
  const { rows } = sequences;
  const values = numbers(rows * 8).map((x) => x / 2);
  const graph = new Graph(heap);
  const expected = readMatrix(
    heap,
    lstm.apply(graph, graph.constant(rows, 8, values), sequences).value,
  );

  const table = new FixedTable(heap, quantizeTable(values, 8));
  const input = fixedMatrix(heap, rows, 8);
  for (const row of range(rows)) table.sumInto(rowAt(input, row), [row]);
  const fixed = new FixedLstm(heap, quantizeWeights(parameters), 'lstm', 8, 16);
  const output = fixedMatrix(heap, rows, 32);
  heap.u8.fill(0, output.at, rowAt(output, rows));
  fixed.addStates(output, fixed.input.apply(input), sequences);

  const errors = expected.map((x, i) =>
    Math.abs(x - heap.i16[output.at / 2 + i] / 2 ** ACTIVATION_BITS),
  );
  expect(Math.max(...expected)).toBeGreaterThan(0.1);
  expect(Math.max(...errors)).toBeLessThan(0.01);
});

test('argmax finds the first greatest number and reads nothing after the last', () => {
  const number = fc.oneof(fc.integer({ min: -32768, max: 32767 }), fc.constantFrom(-32768, 0));
  fc.assert(
    fc.property(fc.array(number, { minLength: 1, maxLength: 40 }), (values) => {
      const at = heap.copy(Int16Array.from([...values, 32767, 32767, 32767]));
      expect(heap.kernels.argmaxFixed(at, values.length)).toBe(values.indexOf(Math.max(...values)));
    }),
  );
});
