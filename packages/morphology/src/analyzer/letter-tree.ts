// Letter trees over lexical symbols, whose edges are those symbols' surface letters.
import { groupBy } from '../collections.ts';

export interface Lexical {
  lexical: string;
}

interface Edge<T extends Lexical> {
  /** The code of the surface's first letter, or 0 if the symbol leaves no trace. */
  first: number;
  surface: string;
  node: LetterTree<T>;
}

export interface Branching<T> {
  surfacesOf(symbol: string, beginning: string): readonly string[];
  /** The longer entries that continue one which has ended. */
  continuationsOf?(entry: T): readonly T[];
}

/** A node branches on its first visit, so entries that never occur cost nothing. */
export class LetterTree<T extends Lexical> {
  private edges: Edge<T>[] | undefined = undefined;
  private readonly finals: T[] = [];

  constructor(
    private readonly entries: readonly T[],
    private readonly branching: Branching<T>,
    private readonly beginning = '',
  ) {}

  /** Visits each entry that may be spelled as `text` is from `at`, with the place where it ends. */
  walk(text: string, at: number, visit: (entry: T, end: number) => void): void {
    const edges = this.edges ?? this.branch();
    for (const entry of this.finals) visit(entry, at);
    const letter = at < text.length ? text.charCodeAt(at) : 0;
    for (const { first, surface, node } of edges) {
      if (first !== 0 && first !== letter) continue;
      if (surface.length < 2 || text.startsWith(surface, at)) {
        node.walk(text, at + surface.length, visit);
      }
    }
  }

  private branch(): Edge<T>[] {
    const { branching, beginning } = this;
    const entries = [...this.entries];
    const longer: T[] = [];
    for (const entry of entries) {
      if (entry.lexical.length > beginning.length) {
        longer.push(entry);
      } else {
        this.finals.push(entry);
        entries.push(...(branching.continuationsOf?.(entry) ?? []));
      }
    }
    const edges: Edge<T>[] = [];
    for (const [symbol, group] of groupBy(longer, ({ lexical }) => lexical[beginning.length])) {
      const node = new LetterTree(group, branching, beginning + symbol);
      for (const surface of branching.surfacesOf(symbol, beginning)) {
        edges.push({ first: surface.charCodeAt(0) || 0, surface, node });
      }
    }
    return (this.edges = edges);
  }
}
