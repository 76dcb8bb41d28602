import { expect, test } from 'vitest';
import { inputFormatOf, outputFormatOf } from './index.ts';

test.each([
  ['Reviews.CSV', 'csv', 'csv'],
  ['train.conllu.gz', 'conllu', 'conllu'],
  ['data.csv/notes', undefined, undefined],
])('%s is read as %s and written as %s', (path, input, output) => {
  expect([inputFormatOf(path), outputFormatOf(path)]).toEqual([input, output]);
});

test('other workbooks go to the xlsx reader, and are never written as something else', () => {
  expect(inputFormatOf('old.xls')).toBe('xlsx');
  expect(() => outputFormatOf('old.xls')).toThrow('old.xls: .xls files cannot be written');
});
