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

/** What a word may be spelled as elsewhere, when its capitals say nothing. */
function otherSpellings(form: string, initial: boolean): string[] {
  const lower = form.toLowerCase();
  if (lower === form) return [];
  if (form !== form.toUpperCase()) return initial ? [lower] : [];
  const title = form.charAt(0) + lower.slice(1);
  return title === form || title === lower ? [lower] : [lower, title];
}

/** Adds `more` into `entry`. */
function merge(entry: TagCount[], more: TagCount[]): TagCount[] {
  if (more.length === 0) return entry;
  if (entry.length === 0) return more;
  for (const one of more) {
    const same = entry.find(({ tag }) => tag === one.tag);
    if (same) same.count += one.count;
    else entry.push(one);
  }
  return entry.sort((a, b) => b.count - a.count);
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
  /** Where each row's part of the tensors `tags` and `counts` begins. */
  readonly starts: Uint32Array;
  readonly #rows = new Map<string, number>();
  #accentless?: Map<string, string>;

  constructor(readonly tensors: Model['tensors']) {
    this.forms = new TextDecoder('utf-8', { ignoreBOM: true }).decode(tensors.forms).split('\n');
    this.starts = new Uint32Array(this.forms.length + 1);
    this.forms.forEach((form, row) => {
      this.#rows.set(form, row);
      this.starts[row + 1] = this.starts[row] + tensors.ambiguity[row];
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

  occurrencesAt(row: number): number {
    let sum = 0;
    for (let i = this.starts[row]; i < this.starts[row + 1]; i++) sum += this.tensors.counts[i];
    return sum;
  }

  /** The commonest first. */
  get(form: string): TagCount[] {
    const row = this.#rows.get(form);
    if (row === undefined) return [];
    const { tags, counts } = this.tensors;
    const start = this.starts[row];
    const entry = new Array<TagCount>(this.starts[row + 1] - start);
    for (let i = 0; i < entry.length; i++) {
      entry[i] = { tag: tags[start + i], count: counts[start + i] };
    }
    return entry;
  }

  /** The counts of every spelling that the word may stand for, the commonest tag first. */
  lookUp(form: string, initial: boolean): TagCount[] {
    const others = otherSpellings(form, initial);
    let found = this.get(form);
    for (const other of others) found = merge(found, this.get(other));
    if (found.length > 0) return found;
    found = this.#respelled(form);
    for (const other of others) found = merge(found, this.#respelled(other));
    return found;
  }

  /** The known word that this one is, with its accents dropped, letters stretched or quotes curled. */
  #respelled(form: string): TagCount[] {
    this.#accentless ??= new Map(
      this.forms
        .filter((known) => /[^ -~]/.test(known))
        .map((known) => [stripAccents(known), known]),
    );
    let plain = form;
    if (/(.)\1\1|[’“”«»]/.test(form)) {
      plain = unstretch(form)
        .replace('’', "'")
        .replace(/[“”«»]/, '"');
      if (this.has(plain)) return this.get(plain);
    }
    const accented = this.#accentless.get(plain);
    return accented === undefined ? [] : this.get(accented);
  }
}
