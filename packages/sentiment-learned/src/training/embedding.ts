// A network's first layer. Both kinds end as a table with a row for each word.
import { ABSENT, indexVectors } from '@ebro/core';
import {
  addRows,
  dots,
  dropout,
  Graph,
  range,
  readMatrix,
  rowOf,
  type Parameters,
  type Variable,
} from '@ebro/tensor';
import { wordsOf } from '../layout.ts';
import { Vocabulary } from '../scorers/vocabulary.ts';
import type { Lesson } from './examples.ts';
import { joinSpaces } from './spaces.ts';

const MAX_LEARNED_WORDS = 50_000;
const DROPOUT = 0.4;
const ROWS_AT_ONCE = 2000;

export interface Embedding {
  vocabulary: Vocabulary;
  rows: number;
  /** An absent word's vector is zero. */
  apply(graph: Graph, rows: readonly number[]): Variable;
}

/** The given vectors stay as they are, so that all languages go through one learned projection. */
function projected(parameters: Parameters, lesson: Lesson): Embedding {
  const { vocabulary, rows: count, dimensions, data } = joinSpaces(lesson, () => 1);
  const projection = parameters.create('embedding', lesson.options.width, dimensions, {
    scale: 0.5,
  });
  return {
    vocabulary,
    rows: count,
    apply(graph, rows) {
      const input = graph.zeros(rows.length, dimensions);
      rows.forEach((row, place) => {
        if (row === ABSENT) return;
        const vector = data.subarray(row * dimensions, (row + 1) * dimensions);
        rowOf(graph.heap, input.value, place).set(vector);
      });
      return dots(graph, { value: dropout(graph, input, DROPOUT).value }, projection);
    },
  };
}

/** With no vectors, the commonest training words learn their own. */
function learned(parameters: Parameters, { examples, options }: Lesson): Embedding {
  const counts = new Map<string, number>();
  for (const { form } of examples.flatMap(({ text }) => wordsOf(text))) {
    const word = form.toLowerCase();
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const words = [...counts]
    .sort(([, first], [, second]) => second - first)
    .slice(0, MAX_LEARNED_WORDS)
    .map(([word]) => word);
  const index = indexVectors({ words, dimensions: 0, data: new Float32Array() });
  const settings = { scale: 0.1, sparse: true };
  const table = parameters.create('embedding', words.length, options.width, settings);
  return {
    vocabulary: new Vocabulary([index], [0]),
    rows: words.length,
    apply(graph, rows) {
      const out = graph.zeros(rows.length, options.width);
      const places = range(rows.length).filter((place) => rows[place] !== ABSENT);
      const found = places.map((place) => rows[place]);
      addRows(graph, out, places, table, found);
      return dropout(graph, out, DROPOUT);
    },
  };
}

/** Its parameter is `embedding`. */
export function createEmbedding(parameters: Parameters, lesson: Lesson): Embedding {
  return (lesson.vectors.length > 0 ? projected : learned)(parameters, lesson);
}

export function tabulate({ heap }: Parameters, embedding: Embedding, width: number): Float32Array {
  const table = new Float32Array(embedding.rows * width);
  const rows = range(embedding.rows);
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    heap.scoped(() => {
      const { value } = embedding.apply(new Graph(heap), rows.slice(start, start + ROWS_AT_ONCE));
      table.set(readMatrix(heap, value), start * width);
    });
  }
  return table;
}
