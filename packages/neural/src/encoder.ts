import {
  ABSENT,
  KeyTable,
  lengthOf,
  sharedWord,
  vectorRows,
  WordCache,
  type Model,
  type Word,
} from '@ebro/core';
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

export const MAX_LOOK_UP = 8192;
/** A row takes a kilobyte, and is touched only once it is used. */
const CACHED_WORDS = 36_000;
/** Only so much of a word is looked at, half from each end. */
const MAX_FORM_LENGTH = 64;

/** Words to states in context. What a word type feeds the first layer is computed once. */
export class Encoder {
  readonly #table: FixedTable;
  readonly #features: KeyTable;
  readonly #vectors: KeyTable[];
  readonly #vectorOffsets: readonly number[];
  readonly #layers: FixedLstm[];
  readonly #size: number;
  /** The word in each row of the cache, and each word's row. */
  readonly #forms: string[] = [];
  readonly #slots = new WordCache<number>();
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
    this.#vectors = vectorOffsets.map((_, i) => KeyTable.load(tensors, `vectors.${i}`));
    this.#vectorOffsets = vectorOffsets;
    this.#layers = Array.from(
      { length: layers },
      (_, i) => new FixedLstm(heap, tensors, `lstm.${i}`, i === 0 ? width : 2 * size, size),
    );
    this.#cache = fixedMatrix(heap, CACHED_WORDS, 8 * size);
  }

  /** A row for each word, given its slot. Layers after the first are residual. */
  encode(slots: number, sequences: Sequences): Matrix {
    const { heap } = this;
    const states = fixedMatrix(heap, sequences.rows, 2 * this.#size);
    heap.u8.fill(0, states.at, rowAt(states, states.rows));
    this.#layers.forEach((layer, depth) => {
      heap.scoped(() => {
        if (depth === 0) layer.addStates(states, this.#cache, sequences, slots);
        else layer.addStates(states, layer.input.apply(states), sequences);
      });
    });
    return states;
  }

  /**
   * The address of each word's slot in the cache, a 32-bit number, having added the new words.
   * Slots hold until the next call, which takes at most `MAX_LOOK_UP` words.
   */
  lookUp(words: readonly Word[]): number {
    const { heap } = this;
    const forms = this.#forms;
    // The words that came first are mostly the frequent ones.
    if (forms.length + words.length > CACHED_WORDS) {
      for (const form of forms.splice(CACHED_WORDS / 2)) this.#slots.set(form, undefined);
    }
    const firstNew = forms.length;
    const picks = heap.reserve(words.length * 4);
    const { i32 } = heap;
    for (let i = 0; i < words.length; i++) {
      let { form } = words[i];
      if (lengthOf(form) > MAX_FORM_LENGTH) {
        form = form.slice(0, MAX_FORM_LENGTH / 2) + form.slice(-MAX_FORM_LENGTH / 2);
      }
      i32[(picks >> 2) + i] = this.#slots.get(form) ?? this.#add(form);
    }
    this.#fill(firstNew);
    return picks;
  }

  #add(form: string): number {
    const slot = this.#forms.push(sharedWord(form)) - 1;
    this.#slots.set(form, slot);
    return slot;
  }

  /** One step at a time for all the new words, so that each step's tables stay in the processor. */
  #fill(first: number): void {
    const forms = this.#forms.slice(first);
    const rows = forms.map((form) => this.#rowsOf(form));
    const inputs = fixedMatrix(this.heap, forms.length, this.#table.width);
    for (let i = 0; i < rows.length; i++) this.#table.sumInto(rowAt(inputs, i), rows[i]);
    this.#layers[0].input.applyInto(rowAt(this.#cache, first), inputs, forms.length);
  }

  #rowsOf(form: string): number[] {
    const rows: number[] = [];
    for (const key of featureKeys(form)) {
      const row = this.#features.get(key);
      if (row !== ABSENT) rows.push(row);
    }
    vectorRows(this.#vectors, form).forEach((row, i) => {
      if (row !== ABSENT) rows.push(this.#vectorOffsets[i] + row);
    });
    return rows;
  }
}
