import { ABSENT, detach, KeyTable, vectorRow, WordTable, type Model, type Word } from '@ebro/core';
import {
  fixedMatrix,
  FixedLstm,
  FixedTable,
  rowAt,
  type Heap,
  type Matrix,
  type Sequences,
} from '@ebro/tensor';
import { featureKeys } from './features.ts';
import type { Layout } from './layout.ts';

const CACHED_WORDS = 32_768;
/** Only so much of a word is looked at, half from each end. */
const MAX_FORM_LENGTH = 64;

/** Words to states in context. What a word type feeds the first layer is computed once. */
export class Encoder {
  readonly #table: FixedTable;
  readonly #features: KeyTable;
  readonly #vectors: { index: KeyTable; offset: number }[];
  readonly #layers: FixedLstm[];
  readonly #size: number;
  readonly #slots = new WordTable();
  readonly #cache: Matrix;

  constructor(
    private readonly heap: Heap,
    { config, tensors }: Model<Layout>,
  ) {
    const { width, size, layers, vectorOffsets } = config;
    this.#size = size;
    this.#table = new FixedTable(heap, {
      values: tensors['input.values'] as Int8Array,
      scales: tensors['input.scales'] as Float32Array,
    });
    this.#features = KeyTable.load(tensors, 'features');
    this.#vectors = vectorOffsets.map((offset, i) => ({
      index: KeyTable.load(tensors, `vectors.${i}`),
      offset,
    }));
    this.#layers = Array.from(
      { length: layers },
      (_, i) => new FixedLstm(heap, tensors, `lstm.${i}`, i === 0 ? width : 2 * size, size),
    );
    this.#cache = fixedMatrix(heap, CACHED_WORDS, 8 * size);
  }

  /** A row for each word. Layers after the first are residual. */
  encode(words: readonly Word[], sequences: Sequences): Matrix {
    const { heap } = this;
    const slots = this.#lookUp(words);
    const states = fixedMatrix(heap, words.length, 2 * this.#size);
    heap.u8.fill(0, states.at, rowAt(states, words.length));
    this.#layers.forEach((layer, depth) => {
      heap.scoped(() => {
        if (depth === 0) layer.addStates(states, this.#cache, sequences, slots);
        else layer.addStates(states, layer.input.apply(states), sequences);
      });
    });
    return states;
  }

  /** The address of each word's row number in the cache, having added the new words. */
  #lookUp(words: readonly Word[]): number {
    const { heap } = this;
    const slots = this.#slots;
    if (slots.words.length + words.length > CACHED_WORDS) slots.halve();
    const firstNew = slots.words.length;
    const picks = heap.reserve(words.length * 4);
    const { i32 } = heap;
    for (let i = 0; i < words.length; i++) {
      let { form } = words[i];
      if (form.length > MAX_FORM_LENGTH) {
        form = form.slice(0, MAX_FORM_LENGTH / 2) + form.slice(-MAX_FORM_LENGTH / 2);
      }
      const slot = slots.find(form);
      i32[(picks >> 2) + i] = slot === ABSENT ? slots.add(detach(form)) : slot;
    }
    const fresh = slots.words.slice(firstNew);
    const inputs = fixedMatrix(heap, fresh.length, this.#table.width);
    fresh.forEach((form, i) => {
      this.#table.sumInto(rowAt(inputs, i), this.#rowsOf(form));
    });
    this.#layers[0].input.applyInto(rowAt(this.#cache, firstNew), inputs, fresh.length);
    return picks;
  }

  #rowsOf(form: string): number[] {
    const rows: number[] = [];
    for (const key of featureKeys(form)) {
      const row = this.#features.get(key);
      if (row !== ABSENT) rows.push(row);
    }
    for (const { index, offset } of this.#vectors) {
      const row = vectorRow(index, form);
      if (row !== ABSENT) rows.push(offset + row);
    }
    return rows;
  }
}
