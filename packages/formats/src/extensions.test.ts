import { expect, test } from 'vitest';
import { inputFormatOf, outputFormatOf } from './index.ts';

test.each([
  ['Reviews.CSV', 'csv', 'csv'],
  ['train.conllu.gz', 'conllu', 'conllu'],
  ['old.xls', 'xlsx', undefined],
  ['data.csv/notes', undefined, undefined],
])('%s is read as %s and written as %s', (path, input, output) => {
  expect([inputFormatOf(path), outputFormatOf(path)]).toEqual([input, output]);
});
