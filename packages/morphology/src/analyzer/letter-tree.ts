// Letter trees over lexical symbols, whose edges are those symbols' surface letters.
import { codeAt, groupBy, lengthOf } from '@ebro/core';

export interface Lexical {
  lexical: string;
}

export interface Branching<T> {
  surfacesOf(symbol: string, beginning: string): readonly string[];
  /** The longer entries that continue one which has ended. */
  continuationsOf?(entry: T): readonly T[];
}

/** Stands for the first letter of a symbol that leaves no trace. */
const SILENT = 0;

/** A node branches on its first visit, so entries that never occur cost nothing. */
export class LetterTree<T extends Lexical> {
  /** Each edge's first letter, which spares a walk from reading the edges that it does not take. */
  private firsts: string | undefined = undefined;
  private readonly nodes: LetterTree<T>[] = [];
  /** Each edge's letters, if any has more than one. */
  private surfaces: string[] | undefined = undefined;
  private finals: T[] | undefined = undefined;

  constructor(
    private readonly entries: T[],
    private readonly branching: Branching<T>,
    private readonly beginning = '',
  ) {}

  /** Visits each entry that may be spelled as `text` is from `at`, with the place where it ends. */
  walk(text: string, at: number, visit: (entry: T, end: number) => void): void {
    const firsts = this.firsts ?? this.branch();
    if (this.finals) for (const entry of this.finals) visit(entry, at);
    const letter = at < lengthOf(text) ? codeAt(text, at) : SILENT;
    for (let i = 0; i < firsts.length; i++) {
      const first = firsts.charCodeAt(i);
      if (first !== SILENT && first !== letter) continue;
      const surface = this.surfaces?.[i];
      if (surface === undefined) this.nodes[i].walk(text, first === SILENT ? at : at + 1, visit);
      else if (text.startsWith(surface, at)) this.nodes[i].walk(text, at + surface.length, visit);
    }
  }

  private branch(): string {
    const { entries, branching, beginning } = this;
    const longer: T[] = [];
    for (const entry of entries) {
      if (entry.lexical.length > beginning.length) {
        longer.push(entry);
      } else {
        (this.finals ??= []).push(entry);
        entries.push(...(branching.continuationsOf?.(entry) ?? []));
      }
    }
    const surfaces: string[] = [];
    for (const [symbol, group] of groupBy(longer, ({ lexical }) => lexical[beginning.length])) {
      const node = new LetterTree(group, branching, beginning + symbol);
      for (const surface of branching.surfacesOf(symbol, beginning)) {
        surfaces.push(surface);
        this.nodes.push(node);
      }
    }
    if (surfaces.some(({ length }) => length > 1)) this.surfaces = surfaces;
    const firsts = surfaces.map((surface) => (surface === '' ? SILENT : surface.charCodeAt(0)));
    return (this.firsts = String.fromCharCode(...firsts));
  }
}
