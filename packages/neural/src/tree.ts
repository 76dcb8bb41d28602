/** Whether `heads` is a tree with one root, which is its own head. */
export function isTree(heads: readonly number[]): boolean {
  const reachedFrom = new Array<number>(heads.length).fill(-1);
  let roots = 0;
  for (let start = 0; start < heads.length; start++) {
    let word = start;
    while (reachedFrom[word] < 0) {
      reachedFrom[word] = start;
      word = heads[word];
    }
    if (reachedFrom[word] !== start) continue;
    if (heads[word] !== word) return false;
    roots++;
  }
  return roots === 1;
}

const NONE = -1;
const LOWEST = -(2 ** 30);

/** A word, or a cycle of groups contracted into one. */
interface Group {
  /** The arc that enters it: one of its words, and a head outside, or `NONE` from the root. */
  dependent: number;
  head: number;
  /** That arc's score, less those of the arcs that it replaces inside the group. */
  gain: number;
  /** How much better its best arc from the root is than its best from a word. */
  margin: number;
  /** Whether it hangs from the root for now. */
  isOpen: boolean;
  /** Where its row of `gains` starts, once it has one. */
  row: number;
  parent: Group | undefined;
}

/** The rows of a short sentence, which most are. */
const SCRATCH = new Int32Array(2 * 128 * 128);

/**
 * Chu-Liu/Edmonds with one root. Groups give up the root one by one, those that lose least first,
 * which is what a rising toll on root arcs would make them do. So only the cycles that really
 * form are contracted, and the work is quadratic at worst.
 */
class Contraction {
  readonly #groups: Group[] = [];
  readonly #groupOf: Group[];
  readonly #open: Group[] = [];
  /** A row holds, for each head and then the root, a group's best gain; then their dependents. */
  readonly #gains: Int32Array;
  readonly #width: number;

  constructor(
    private readonly favourites: readonly number[],
    private readonly scores: ArrayLike<number>,
    private readonly stride: number,
  ) {
    const count = favourites.length;
    this.#width = count + 1;
    const size = 2 * count * this.#width;
    this.#gains = size <= SCRATCH.length ? SCRATCH : new Int32Array(size);
    this.#groupOf = favourites.map((head, word) =>
      this.#add(word, head, scores[word * stride + head], NONE),
    );
  }

  solve(): number[] {
    const open = this.#open;
    this.favourites.forEach((head, word) => {
      const group = this.#groups[word];
      if (head !== word) this.#attach(group);
      else this.#weigh(group);
    });
    while (open.length > 1) {
      let cheapest = 0;
      for (let i = 1; i < open.length; i++)
        if (open[i].margin < open[cheapest].margin) cheapest = i;
      this.#attach(open.splice(cheapest, 1)[0]);
    }
    open[0].head = NONE;
    open[0].dependent = this.#gains[open[0].row + 2 * this.#width - 1];
    return this.#expand();
  }

  #add(dependent: number, head: number, gain: number, row: number): Group {
    const group = { dependent, head, gain, margin: 0, isOpen: true, row, parent: undefined };
    this.#groups.push(group);
    return group;
  }

  #rowOf(group: Group): number {
    if (group.row !== NONE) return group.row;
    const { scores, stride } = this;
    const gains = this.#gains;
    const width = this.#width;
    const word = group.dependent;
    const row = 2 * word * width;
    for (let head = 0; head < width; head++) {
      gains[row + head] = scores[word * stride + (head + 1 === width ? word : head)];
      gains[row + width + head] = word;
    }
    return (group.row = row);
  }

  /** Finds a group's best arc from another word, and takes it unless the root's is better. */
  #weigh(group: Group): void {
    const gains = this.#gains;
    const root = this.#width - 1;
    const row = this.#rowOf(group);
    let best = root;
    let gain = LOWEST;
    for (let head = 0; head < root; head++) {
      if (gains[row + head] <= gain || this.#groupOf[head] === group) continue;
      best = head;
      gain = gains[row + head];
    }
    group.head = best;
    group.dependent = gains[row + this.#width + best];
    group.gain = gain;
    group.margin = gains[row + root] - gain;
    if (group.margin > 0) this.#open.push(group);
    else this.#attach(group);
  }

  #attach(group: Group): void {
    let top = this.#groupOf[group.head];
    while (!top.isOpen) top = this.#groupOf[top.head];
    if (top === group) this.#weigh(this.#contract(group));
    else group.isOpen = false;
  }

  #contract(first: Group): Group {
    const gains = this.#gains;
    const groupOf = this.#groupOf;
    const width = this.#width;
    const merged = this.#rowOf(first);
    const group = this.#add(NONE, NONE, 0, merged);
    for (let member = first; !member.parent; member = groupOf[member.head]) {
      const row = this.#rowOf(member);
      for (let head = 0; head < width; head++) {
        const gain = gains[row + head] - member.gain;
        if (row !== merged && gain <= gains[merged + head]) continue;
        gains[merged + head] = gain;
        gains[merged + width + head] = gains[row + width + head];
      }
      member.parent = group;
    }
    for (let word = 0; word < groupOf.length; word++)
      if (groupOf[word].parent) groupOf[word] = group;
    return group;
  }

  /** Outermost first, a group's arc replaces those of the groups that it enters. */
  #expand(): number[] {
    const groups = this.#groups;
    const heads = [...this.favourites];
    for (let index = groups.length - 1; index >= 0; index--) {
      const group = groups[index];
      const { head, dependent } = group;
      if (dependent === NONE) continue;
      heads[dependent] = head === NONE ? dependent : head;
      for (let inner = groups[dependent]; inner !== group; inner = inner.parent ?? group) {
        inner.dependent = NONE;
      }
    }
    return heads;
  }
}

/**
 * The best tree with one root. The score of an arc is the integer `scores[dependent * stride +
 * head]`, that of being the root is on the diagonal, and `favourites` has each word's best head.
 */
export function bestTree(
  favourites: number[],
  scores: ArrayLike<number>,
  stride: number,
): number[] {
  return isTree(favourites) ? favourites : new Contraction(favourites, scores, stride).solve();
}
