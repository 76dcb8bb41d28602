import { stripAccents, unstretch, type Model, type Word } from '@ebro/core';

export interface TagCount {
  tag: number;
  count: number;
}

export interface TaggedWord {
  form: string;
  tag: number;
}

/** Whether a capital here says nothing: the word opens the sentence, or follows an opening mark. */
export function isInitial(words: readonly Pick<Word, 'form'>[], index: number): boolean {
  return index === 0 || (index === 1 && /^[^\p{L}\p{N}]$/u.test(words[0].form));
}

/** Lower-cases each sentence's first word, if the corpus has it so with the same tag. */
export function lowerInitials(sentences: readonly TaggedWord[][]): void {
  const seen = new Map<string, number[]>();
  for (const words of sentences) {
    for (const { form, tag } of words) {
      const tags = seen.get(form);
      if (!tags) seen.set(form, [tag]);
      else if (!tags.includes(tag)) tags.push(tag);
    }
  }
  for (const words of sentences) {
    words.slice(0, 2).forEach((word, index) => {
      const lower = word.form.toLowerCase();
      if (isInitial(words, index) && seen.get(lower)?.includes(word.tag)) word.form = lower;
    });
  }
}

function compareEndings(a: string, b: string): number {
  for (let i = 1; i <= a.length && i <= b.length; i++) {
    const difference = a.charCodeAt(a.length - i) - b.charCodeAt(b.length - i);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

/** The narrowest array that holds the numbers. */
export function narrowest(numbers: readonly number[]): Uint8Array | Uint16Array | Uint32Array {
  const largest = numbers.reduce((a, b) => Math.max(a, b), 0);
  return new (largest < 2 ** 8 ? Uint8Array : largest < 2 ** 16 ? Uint16Array : Uint32Array)(
    numbers,
  );
}

/** How often a corpus gives each form each tag, in the arrays that a model file holds. */
export class TagCounts {
  /** Sorted by their endings, so that the forms with any one suffix are neighbours. */
  readonly forms: readonly string[];
  readonly #rows = new Map<string, number>();
  readonly #starts: Uint32Array;
  #accentless?: Map<string, string>;

  constructor(readonly tensors: Model['tensors']) {
    this.forms = new TextDecoder('utf-8', { ignoreBOM: true }).decode(tensors.forms).split('\n');
    this.#starts = new Uint32Array(this.forms.length + 1);
    this.forms.forEach((form, row) => {
      this.#rows.set(form, row);
      this.#starts[row + 1] = this.#starts[row] + tensors.ambiguity[row];
    });
  }

  static of(words: Iterable<TaggedWord>): TagCounts {
    const entries = new Map<string, TagCount[]>();
    for (const { form, tag } of words) {
      let entry = entries.get(form);
      if (!entry) entries.set(form, (entry = []));
      const known = entry.find((one) => one.tag === tag);
      if (known) known.count++;
      else entry.push({ tag, count: 1 });
    }
    const sorted = [...entries].sort(([a], [b]) => compareEndings(a, b));
    const counts = sorted.flatMap(([, entry]) => entry.sort((a, b) => b.count - a.count));
    return new TagCounts({
      forms: new TextEncoder().encode(
        sorted.map(([form]) => form.replaceAll('\n', ' ')).join('\n'),
      ),
      ambiguity: narrowest(sorted.map(([, entry]) => entry.length)),
      tags: narrowest(counts.map(({ tag }) => tag)),
      counts: narrowest(counts.map(({ count }) => count)),
    });
  }

  has(form: string): boolean {
    return this.#rows.has(form);
  }

  /** The commonest first. */
  at(row: number | undefined): TagCount[] {
    const { tags, counts } = this.tensors;
    const entry = [];
    if (row === undefined) return [];
    for (let i = this.#starts[row]; i < this.#starts[row + 1]; i++) {
      entry.push({ tag: tags[i], count: counts[i] });
    }
    return entry;
  }

  get(form: string): TagCount[] {
    return this.at(this.#rows.get(form));
  }

  /** The counts of every spelling that the word may stand for, the commonest tag first. */
  lookUp(form: string, initial: boolean): TagCount[] {
    const lower = form.toLowerCase();
    const exact = lower === form ? this.#rows.get(form) : undefined;
    if (exact !== undefined) return this.at(exact);
    if (lower === form) return this.#respelled(form);
    const isShouted = form.length > 1 && form !== lower && form === form.toUpperCase();
    const spellings = new Set([form]);
    if (initial || isShouted || form.length === 1) spellings.add(lower);
    if (isShouted) spellings.add(form.charAt(0) + lower.slice(1));
    const found = [...spellings].flatMap((spelling) => this.get(spelling));
    if (found.length === 0) return [...spellings].flatMap((one) => this.#respelled(one));
    const merged: TagCount[] = [];
    for (const one of found) {
      const same = merged.find(({ tag }) => tag === one.tag);
      if (same) same.count += one.count;
      else merged.push(one);
    }
    return merged.sort((a, b) => b.count - a.count);
  }

  /** The known word that this one is, with its accents dropped, letters stretched or quotes curled. */
  #respelled(form: string): TagCount[] {
    this.#accentless ??= new Map(
      this.forms
        .filter((known) => /[^ -~]/.test(known))
        .map((known) => [stripAccents(known), known]),
    );
    const plain = /(.)\1\1|[’“”«»]/.test(form)
      ? unstretch(form)
          .replace('’', "'")
          .replace(/[“”«»]/, '"')
      : form;
    return this.get(this.has(plain) ? plain : (this.#accentless.get(plain) ?? plain));
  }
}
