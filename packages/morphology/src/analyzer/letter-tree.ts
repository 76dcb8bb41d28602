// Letter trees over lexical symbols, whose edges are those symbols' surface letters.
import { groupBy } from '../collections.ts';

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
  private readonly edges: { surface: string; node: LetterTree<T> }[] = [];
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
    const letter = at < text.length ? text.charCodeAt(at) : SILENT;
    for (let i = 0; i < firsts.length; i++) {
      const first = firsts.charCodeAt(i);
      if (first !== SILENT && first !== letter) continue;
      const { surface, node } = this.edges[i];
      if (surface.length < 2 || text.startsWith(surface, at)) {
        node.walk(text, at + surface.length, visit);
      }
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
    const firsts: number[] = [];
    for (const [symbol, group] of groupBy(longer, ({ lexical }) => lexical[beginning.length])) {
      const node = new LetterTree(group, branching, beginning + symbol);
      for (const surface of branching.surfacesOf(symbol, beginning)) {
        firsts.push(surface === '' ? SILENT : surface.charCodeAt(0));
        this.edges.push({ surface, node });
      }
    }
    return (this.firsts = String.fromCharCode(...firsts));
  }
}
